// Follows a learner's class and answers the judge. `src/class/driver.rs` has the protocol.

namespace judge_driver {

using Clock = std::chrono::steady_clock;

inline long long nanos_since(Clock::time_point start) {
    return std::chrono::duration_cast<std::chrono::nanoseconds>(Clock::now() - start).count();
}

inline void reply(long long nanos, const std::vector<long long>& scores = {}) {
    std::string line = "<<tanchishe>> " + std::to_string(nanos);
    for (long long score : scores) line += " " + std::to_string(score);
    std::fflush(stdout);
    std::cout << line << std::endl;
}

template <class Game>
struct Played {
    static constexpr bool takes_lists = !requires(std::vector<std::pair<int, int>> food) { Game(1, 1, food); };
    using Cell = std::conditional_t<takes_lists, std::vector<int>, std::pair<int, int>>;

    // A class may keep a reference to its food.
    std::vector<Cell> food;
    Game* game;

    explicit Played(std::istream& words) {
        int width, height;
        words >> width >> height;
        for (int row, column; words >> row >> column;) food.push_back({row, column});
        auto start = Clock::now();
        // A member that is never set must not happen to be zero.
        void* memory = std::memset(::operator new(sizeof(Game)), 0xbe, sizeof(Game));
        game = new (memory) Game(width, height, food);
        reply(nanos_since(start));
    }

    ~Played() { delete game; }

    void play(const std::string& letters) {
        std::vector<long long> scores;
        auto start = Clock::now();
        for (char letter : letters) {
            std::string word(1, letter);
            if constexpr (requires { game->move(letter); }) {
                scores.push_back(game->move(letter));
            } else {
                scores.push_back(game->move(word));
            }
            if (scores.back() == -1) break;
        }
        reply(nanos_since(start), scores);
    }
};

template <class Game>
void serve() {
    std::unique_ptr<Played<Game>> played, other;
    // What was printed before a crash must not die in a buffer.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    reply(0);
    for (std::string request, verb, letters; std::getline(std::cin, request);) {
        std::istringstream words(request);
        words >> verb;
        if (verb == "new") {
            other = std::move(played);
            played = std::make_unique<Played<Game>>(words);
        } else if (words >> letters) {
            played->play(letters);
        } else {
            played.swap(other);
            reply(0);
        }
    }
}

}  // namespace judge_driver

int main() { judge_driver::serve<JUDGED_CLASS>(); }
