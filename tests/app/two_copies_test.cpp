#include "player.hpp"

using namespace minipong;
using namespace minipong::test;

namespace {

/// A game at one moment. Each new game gets a seed of its own, so that it can be told from the others.
struct Frame {
    std::uint64_t seed;
    game::Tick tick;

    auto operator<=>(const Frame&) const = default;
};

bool hasProgress(const game::World& world) {
    return !awaitsServe(world) || std::ranges::max(scoresOf(world)) > 0 || world.returns > 0 ||
           world.progress.clock > 0;
}

/// Works two copies of the game on one data folder, and keeps its own account of what must be in there.
class Monkey {
public:
    explicit Monkey(int seed) : random_{minipong::scramble(seed + seedOfTheRun())} {
        folder_.write("init.json", "{}");
        folder_.write("set.json", kQuickSet);
    }

    void act() {
        Copy& copy = copies_.at(random_.below(2));
        if (!copy.desk || !copy.desk->isOpen()) {
            launch(copy);
        } else if (random_.chance(0.04)) {
            watching(copy, [&] { copy.desk->close(); });
        } else if (random_.chance(0.08)) {
            editTheFile(copy);
        } else if (copy.desk->world() != nullptr) {
            play(copy);
        } else {
            useMenus(copy);
        }
        checkFolder();
    }

    int gamesLeft() const { return gamesLeft_; }
    bool hasRecords() const { return !records_.empty(); }

private:
    struct Copy {
        std::optional<Desk> desk;
        std::optional<Frame> seen; ///< Of the game on its screen.
        bool hadProgress = false;
    };

    /// Notes which games an action leaves, and which it takes up.
    void watching(Copy& copy, const std::function<void()>& action) {
        if (copy.desk) {
            copy.desk->context().seed = ++lastSeed_;
        }
        action();
        Desk& desk = *copy.desk;
        desk.context().writer.wait();
        const game::World* world = desk.isOpen() ? desk.world() : nullptr;
        const auto before = std::exchange(
            copy.seen, world != nullptr ? std::optional(Frame{world->seed, world->tick}) : std::nullopt);
        const bool sameGame = before && copy.seen && before->seed == copy.seen->seed;
        const bool hadProgress = std::exchange(copy.hadProgress, world != nullptr && hasProgress(*world));
        if (before && !sameGame && hadProgress && !ended_.contains(before->seed)) {
            owed_.insert(*before);
            ++gamesLeft_;
        }
        if (world == nullptr) {
            return;
        }
        if (!sameGame && !desk.context().autoplay) {
            takeUp(*copy.seen);
        }
        if (world->outcome != game::Outcome::playing) {
            ended_.insert(world->seed);
        }
    }

    /// It may have run for a few frames since.
    void takeUp(Frame now) {
        std::erase_if(owed_, [now](Frame left) {
            return left.seed == now.seed && std::abs(now.tick - left.tick) < 120;
        });
    }

    void launch(Copy& copy) {
        cli::Arguments arguments{.config = folder_ / "init.json", .seed = ++lastSeed_};
        const int way = random_.below(6);
        arguments.resume = way < 2 && !owed_.empty();
        arguments.autoplay = way == 0 && arguments.resume;
        arguments.levels = way == 2 || way == 3 ? folder_ / "set.json" : "";
        arguments.preset = way == 4 ? "tilt" : "";
        arguments.config = way == 4 ? "" : arguments.config;
        copy.desk.reset();
        watching(copy, [&] { copy.desk.emplace(folder_.folder(), arguments); });
        if (arguments.autoplay) {
            copy.desk->wait(5, 4);
            copy.desk->close();
            copy.seen.reset();
        }
    }

    /// The game is paused first, since an edit may leave it in the middle of the wait.
    void editTheFile(Copy& copy) {
        constexpr std::array kFiles{"{}",
                                    "{}",
                                    R"({"game.lives": 1})",
                                    R"({"model.ball.r": 20})",
                                    R"({"game.difficulty": "easy"})",
                                    R"({"game.mode": "pong"})",
                                    "{oops"};
        const char* text = kFiles.at(random_.below(kFiles.size()));
        for (Copy* each : {&copy, &copies_.at(&copy == copies_.data() ? 1 : 0)}) {
            if (each->desk && each->desk->isOpen()) {
                watching(*each, [&] { each->desk->windowEvent(SDL_WINDOWEVENT_FOCUS_LOST); });
                watching(*each, [&] { edit(*each->desk, folder_, text); });
                watching(*each, [&] { each->desk->windowEvent(SDL_WINDOWEVENT_FOCUS_GAINED); });
            }
        }
    }

    void tap(Copy& copy, std::initializer_list<SDL_Scancode> keys) {
        for (const SDL_Scancode key : keys) {
            watching(copy, [&] { copy.desk->tap({key}); });
        }
    }

    void play(Copy& copy) {
        const int what = random_.below(10);
        if (what < 4) {
            tap(copy, {kSpace});
            watching(copy, [&] { copy.desk->wait(1 + random_.below(4), 4); });
        } else if (what == 4) {
            watching(copy, [&] { holdRewind(*copy.desk, 0.2); });
        } else if (what < 7) {
            tap(copy, {kEscape, what == 5 ? kDown : kUp, kEnter});
        } else {
            tap(copy, {std::array{kEnter, kEscape, kDown}.at(what - 7)});
        }
    }

    void useMenus(Copy& copy) {
        for (int presses = 0; presses < 3 && copy.desk->world() == nullptr; ++presses) {
            tap(copy, {kEscape});
        }
        if (copy.desk->world() != nullptr) {
            return;
        }
        const auto choose = [&](const std::string& words) {
            watching(copy, [&] {
                if (copy.desk->shows(words)) {
                    copy.desk->clickOn(words);
                }
            });
        };
        const int what = random_.below(8);
        if (what < 2) {
            choose("Continue");
        } else if (what == 2) {
            choose("Saved games");
            for (int rows = random_.below(3); rows > 0; --rows) {
                tap(copy, {kDown});
            }
            tap(copy, {kEnter});
        } else if (what == 3) {
            choose("Levels");
            tap(copy, {kEnter, kEnter});
        } else if (what < 6) {
            choose(what == 4 ? "Breakout" : "Pong");
        } else {
            choose("Classics");
            choose(what == 6 ? "MiniPong" : "Tilt");
        }
    }

    void checkFolder() {
        Problems problems;
        const storage::Saves saves(folder_.folder(), storage::StoredFile::Care::readOnly);
        std::set<Frame> missing = owed_;
        for (const storage::SaveSummary& game : saves.list(problems)) {
            // Reading every save after every action would take most of the time.
            auto [known, isNew] = read_.try_emplace({game.id, game.savedAt});
            if (isNew) {
                const game::World world = saves.resume(game.id, problems).value().saved.world;
                known->second = {world.seed, world.tick};
            }
            missing.erase(known->second);
        }
        REQUIRE(missing.size() == 0);

        const storage::Records now(folder_.folder(), problems, storage::StoredFile::Care::readOnly);
        for (const auto& [category, before] : std::exchange(records_, now.all())) {
            const storage::Record record = now.of(category);
            REQUIRE(record.bestScore >= before.bestScore);
            REQUIRE(record.levelsReached >= before.levelsReached);
            for (const auto& [level, time] : before.bestTimes) {
                REQUIRE(record.bestTimes.at(level).seconds <= time.seconds);
                REQUIRE(record.bestTimes.at(level).medal >= time.medal);
            }
        }
        REQUIRE(messagesOf(problems) == "");
    }

    Scratch folder_;
    game::Random random_;
    std::array<Copy, 2> copies_;
    std::uint64_t lastSeed_ = 0;
    std::set<std::uint64_t> ended_;
    std::set<Frame> owed_; ///< Games that were left, and that no copy has taken up since.
    std::map<std::pair<std::string, storage::Time>, Frame> read_;
    std::map<storage::Category, storage::Record> records_;
    int gamesLeft_ = 0;
};

} // namespace

TEST_CASE("Through menus, restarts, live edits and two copies, no game is lost and no record is lowered") {
    Monkey monkey(GENERATE(1, 2, 3));
    for (int action = 0; action < 150; ++action) {
        CAPTURE(action);
        monkey.act();
    }
    CHECK(monkey.gamesLeft() >= 5);
    CHECK(monkey.hasRecords());
}
