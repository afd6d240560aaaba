// Times what a player waits for, from the key to the finished frame, on small and large inputs. Run it
// through "scripts/benchmark waits".

#include "minipong/content/level_writer.hpp"
#include "minipong/editor/editor_screens.hpp"
#include "minipong/game/landing.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/timeline/timeline.hpp"

#include "measuring.hpp"
#include "support/desk.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace {

using namespace minipong;
using namespace minipong::benchmark;
using test::Desk;

constexpr int kRuns = 5;
constexpr const char* kLargestSet = "/usr/share/games/lbreakout2/levels/AllNighter";

/// Rows of times, with a column for each size of input.
class Table {
public:
    explicit Table(std::string subject) : subject_(std::move(subject)) {}

    /// `run` calls time() for each row.
    template <typename Run>
    void addColumn(const std::string& heading, Run run) {
        headings_.push_back(heading);
        for (int done = 0; done < kRuns; ++done) {
            run();
        }
    }

    template <typename Action>
    void time(const std::string& row, Action action) {
        if (!std::ranges::contains(rows_, row)) {
            rows_.push_back(row);
        }
        samples_[{row, headings_.back()}].push_back(millisecondsOf(action));
    }

    void print() const {
        const std::vector<std::string> rules(headings_.size(), "---");
        fmt::print("| {} | {} |\n| --- | {} |\n", subject_, fmt::join(headings_, " | "),
                   fmt::join(rules, " | "));
        for (const std::string& row : rows_) {
            fmt::print("| {} |", row);
            for (const std::string& heading : headings_) {
                fmt::print(" {:.0f} |", percentile(samples_.at({row, heading}), 0.5));
            }
            fmt::print("\n");
        }
        fmt::print("\n");
    }

private:
    std::string subject_;
    std::vector<std::string> headings_;
    std::vector<std::string> rows_;
    std::map<std::pair<std::string, std::string>, std::vector<double>> samples_;
};

/// The game at its usual size, in a real window.
struct Player : Desk {
    explicit Player(const test::Scratch& data, cli::Arguments arguments = {})
        : Desk(data.folder(), atFullSize(std::move(arguments)), "x11") {}

    static cli::Arguments atFullSize(cli::Arguments arguments) {
        arguments.assignments = {"window.width=1280", "window.height=720", "game.lives=0"};
        return arguments;
    }

    void frame() { wait(1.0 / 60, 60); }

    void open(std::unique_ptr<app::Screen> screen) {
        context().screens.push(std::move(screen));
        frame();
    }

    void control(SDL_Scancode letter) {
        key(letter, true, KMOD_LCTRL);
        frame();
    }

    storage::SharedSet load(const Path& file) {
        Problems problems;
        return app::loadSet(readFile(file), context().resources, problems);
    }

    /// From a running game to the title and back.
    void saveAndResume(Table& table) {
        context().writer.wait();
        table.time("Pause", [&] { tap({SDL_SCANCODE_ESCAPE}); });
        context().writer.wait();
        table.time("Save and quit to the title", [&] { tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN}); });
        table.time("Resume", [&] {
            Problems problems;
            screens::resumeGame(context(), context().saves()->list(problems).at(0).id);
            frame();
        });
    }
};

content::LevelSet largestSet() {
    Problems problems;
    return content::readLevelSet(readFile(kLargestSet), problems);
}

void useSet(Table& table, const content::LevelSet& set) {
    const test::Scratch data;
    const Path file = data.write("set.json", writeJsonSet(set));
    Player player(data);
    app::Context& context = player.context();
    storage::SharedSet levels;
    table.time("Read it and show its levels", [&] {
        levels = player.load(file);
        player.open(screens::levelsScreen(context, levels));
    });
    table.time("Start a game", [&] { player.tap({SDL_SCANCODE_RETURN}); });
    player.tap({SDL_SCANCODE_SPACE});
    player.wait(1);
    player.saveAndResume(table);
    table.time("Open the editor", [&] { player.open(editor::editorScreen(context, file)); });
    table.time("Add a level", [&] { player.control(SDL_SCANCODE_N); });
    table.time("Undo", [&] { player.control(SDL_SCANCODE_Z); });
    player.control(SDL_SCANCODE_D);
    table.time("Save the set", [&] { player.control(SDL_SCANCODE_S); });
}

void levelSets() {
    Table table("A level set");
    const content::LevelSet largest = largestSet();
    for (const std::size_t count : {std::size_t{28}, largest.levels.size(), 10 * largest.levels.size()}) {
        content::LevelSet set{.title = "Large"};
        while (set.levels.size() < count) {
            set.levels.push_back(largest.levels[set.levels.size() % largest.levels.size()]);
        }
        table.addColumn(fmt::format("{} levels", count), [&] { useSet(table, set); });
    }
    table.print();
}

/// A hand on the mouse that never rests, which is the most input that a game gets.
storage::ResumedGame playedByMouse(int minutes) {
    const game::Rules rules{.lives = 0};
    const auto set = std::make_shared<const storage::NamedSet>(storage::NamedSet{kLargestSet, largestSet()});
    timeline::Timeline played(game::createWorld(rules, 1, levelsOf(set)));
    const game::World& world = played.world();
    game::Random tremor;
    game::Input input;
    for (game::Events events; world.tick < world.ticksOf(60.0 * minutes); events.clear()) {
        if (world.tick % world.ticksOf(1.0 / 60) == 0) {
            const std::optional<game::Landing> landing = nextLanding(world, world.players.front().paddle);
            const double aim = (landing ? landing->position : 400) + tremor.within({-40, 40});
            input.players[0].pointer = static_cast<std::int16_t>(std::max(0.0, aim));
        }
        input.players[0].serve = canServe(world);
        played.step(input, events);
    }
    const storage::GameInfo info{
        set, {}, {rules, "other.json", rules}, {storage::PlayedBy::person, "normal"}};
    return {{info, world}, played.recording(), storage::SaveSlot("")};
}

void useGame(Table& table, storage::ResumedGame game) {
    const test::Scratch data;
    const Path replay =
        data.write("replay.json", storage::writeReplay({game.recording, game.saved.info.levels}));
    const game::Tick end = game.recording.end;
    game.slot = storage::Saves(data.folder()).newSlot();
    Player player(data);
    screens::resumeGame(player.context(), std::move(game));
    player.wait(5);
    player.saveAndResume(table);
    table.time("Open its replay", [&] {
        player.open(screens::replayScreen(player.context(), storage::readReplay(readFile(replay))));
    });

    const auto seek = [&](double share) {
        player.click({340 + 600 * share, 702});
        const double goal = share * static_cast<double>(end);
        while (std::abs(static_cast<double>(player.world()->tick) / goal - 1) > 0.02) {
            player.frame();
        }
    };
    table.time("Seek to the middle", [&] { seek(0.5); });
    table.time("Seek to the end", [&] { seek(0.97); });
    table.time("Seek back", [&] { seek(0.7); });
}

void longGames() {
    Table table("A game played by mouse");
    for (const int minutes : {6, 60}) {
        const storage::ResumedGame saved = playedByMouse(minutes);
        table.addColumn(fmt::format("{} minutes", minutes), [&] { useGame(table, saved); });
    }
    table.print();
}

void reload(Table& table, int obstacles) {
    std::vector<std::string> boxes(obstacles);
    for (int box = 0; box < obstacles; ++box) {
        boxes[box] =
            fmt::format(R"({{"x": {}, "y": {}, "width": 3, "height": 2}})", box % 100 * 8, box / 100 * 3);
    }
    const test::Scratch data;
    Player player(data, {.config = data.write("init.json", "{}"), .mode = "minipong"});
    data.write("init.json", fmt::format(R"({{"model": {{"obstacles": [{}]}}}})", fmt::join(boxes, ",\n")));
    table.time("Reload in mid-game", [&] {
        while (std::ssize(player.world()->rules.obstacles) != obstacles) {
            player.wait(0.1, 10);
        }
    });
}

void reloads() {
    Table table("Settings");
    for (const int obstacles : {10, 1000, game::kMaxObstacles}) {
        table.addColumn(fmt::format("{} obstacles", obstacles), [&] { reload(table, obstacles); });
    }
    table.print();
}

void useWindow(Table& table, int width, int height) {
    const test::Scratch data;
    Player player(data, {.level = 12});
    player.wait(1);
    table.time("Resize in mid-game", [&] {
        player.context().window.resize(width, height);
        while (player.context().canvas.size().x != width) {
            player.frame();
        }
    });
    table.time("List all installed sets", [&] { player.open(screens::levelSetsScreen(player.context())); });
    table.time("Turn a page of them", [&] { player.tap({SDL_SCANCODE_RIGHT}); });
    table.time("List them in the editor", [&] { player.open(editor::editorStartScreen(player.context())); });
    table.time("Open the options", [&] { player.open(screens::optionsScreen(player.context())); });
    table.time("Change one", [&] { player.tap({SDL_SCANCODE_LEFT}); });
}

void windows() {
    Table table("The window");
    for (const int height : {540, 1080, 2160}) {
        const int width = height * 16 / 9;
        table.addColumn(fmt::format("{}×{}", width, height), [&] { useWindow(table, width, height); });
    }
    table.print();
}

} // namespace

int main() try {
    levelSets();
    longGames();
    reloads();
    windows();
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
