"""A Battlesnake bot to start from. It needs nothing but Python: python3 starter_bot.py [PORT]"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def choose(request: dict[str, Any]) -> str:
    """Your bot is this function. It makes for the nearest food, round what would kill it."""
    board, you, head = request["board"], request["you"], request["you"]["head"]
    # A tail moves on as the head arrives, so the last segment is in nobody's way.
    taken = {(part["x"], part["y"]) for snake in board["snakes"] for part in snake["body"][:-1]}
    # Where two heads meet, only a longer snake survives.
    rivals = [snake for snake in board["snakes"] if snake["id"] != you["id"]]
    threats = [snake["head"] for snake in rivals if snake["length"] >= you["length"]]

    def cost(move: str) -> int:
        x, y = head["x"] + STEPS[move][0], head["y"] + STEPS[move][1]
        if (x, y) in taken or not (0 <= x < board["width"] and 0 <= y < board["height"]):
            return 1000
        if any(abs(other["x"] - x) + abs(other["y"] - y) == 1 for other in threats):
            return 500
        return min((abs(food["x"] - x) + abs(food["y"] - y) for food in board["food"]), default=0)

    return min(STEPS, key=cost)


class Bot(BaseHTTPRequestHandler):
    # Keep the connection, and send each reply at once.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.reply({"apiversion": "1", "color": "#3e9b4f"})

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.reply({"move": choose(request)} if self.path == "/move" else {})

    def reply(self, answer: dict[str, str]) -> None:
        body = json.dumps(answer).encode()
        self.send_response_only(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


if __name__ == "__main__":
    server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8000), Bot)
    print(f"listening on http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
