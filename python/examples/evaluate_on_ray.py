"""Spreads the evaluation of a policy over Ray workers: python evaluate_on_ray.py"""

import ray

from tanchishe_gym import SnakeEnv

TASKS, GAMES_A_TASK = 8, 25


def play(env: SnakeEnv, seeds: range) -> list[int]:
    """Each worker gets its own copy of the environment. Put your policy in the expert's place."""
    scores = []
    for seed in seeds:
        env.reset(seed=seed)
        ended = False
        while not ended:
            _, _, terminated, truncated, info = env.step(env.expert_action())
            ended = terminated or truncated
        scores.append(info["score"])
    return scores


def main() -> None:
    ray.init(include_dashboard=False)
    env, remote_play = SnakeEnv(size=(10, 10)), ray.remote(play)
    starts = range(0, TASKS * GAMES_A_TASK, GAMES_A_TASK)
    tasks = [remote_play.remote(env, range(start, start + GAMES_A_TASK)) for start in starts]
    scores = [score for task in ray.get(tasks) for score in task]
    print(f"{len(scores)} games, mean score {sum(scores) / len(scores):.1f}")


if __name__ == "__main__":
    main()
