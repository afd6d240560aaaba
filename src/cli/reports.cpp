#include "minipong/cli/reports.hpp"

#include "minipong/game/boss.hpp"
#include "minipong/game/hash.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/game/perks.hpp"
#include "minipong/game/turning.hpp"
#include "minipong/settings/declaration.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace minipong::cli {
namespace {

constexpr std::array kOutcomeNames{"playing", "won", "lost"};

/// The shortest text that reads back as the same number, with a point so that it stays a real.
struct Real {
    double value;
};

} // namespace
} // namespace minipong::cli

template <>
struct fmt::formatter<minipong::cli::Real> : fmt::formatter<double> {
    static auto format(minipong::cli::Real real, format_context& context) {
        return real.value == std::floor(real.value)
                   ? fmt::format_to(context.out(), "{:.1f}", real.value + 0.0)
                   : fmt::format_to(context.out(), "{}", real.value);
    }
};

namespace minipong::cli {

// Formatted directly: a document of 100,000 balls would cost several times the step that it reports.
std::string stateReport(const game::World& world, bool full) {
    std::string line;
    const auto out = std::back_inserter(line);
    const auto separator = [&line] { return line.back() == '[' ? "" : ","; };
    fmt::format_to(
        out, R"({{"tick":{},"seconds":{},"mode":"{}","outcome":"{}","level":{},"score":[{}],"lives":{},)",
        world.tick, Real{world.secondsOf(world.tick)}, world.rules.mode->id,
        kOutcomeNames.at(static_cast<std::size_t>(world.outcome)), world.levelIndex + 1,
        fmt::join(scoresOf(world), ","), world.players.empty() ? 0 : world.players[0].lives);
    fmt::format_to(out, R"("bricks_left":{},"rotation_degrees":{},"balls":[)", world.bricks.required,
                   Real{rotationOf(world)});
    for (const game::Ball& ball : world.balls) {
        fmt::format_to(out, R"({}{{"x":{},"y":{},"vx":{},"vy":{},"r":{}}})", separator(),
                       Real{ball.position.x}, Real{ball.position.y}, Real{ball.velocity.x},
                       Real{ball.velocity.y}, Real{ball.radius});
    }
    line += R"(],"paddles":[)";
    for (const game::Player& player : world.players) {
        const game::Paddle& paddle = player.paddle;
        const game::Rect bounds = paddle.bounds();
        fmt::format_to(out, R"({}{{"x":{},"y":{},"width":{},"height":{},"tilt_degrees":{}}})", separator(),
                       Real{bounds.x}, Real{bounds.y}, Real{bounds.width}, Real{bounds.height},
                       Real{paddle.tilt});
    }
    if (full) {
        line += R"(],"bricks":[)";
        for (int cell = 0; cell < world.bricks.size(); ++cell) {
            if (world.bricks.cells[cell].mustGo()) {
                const game::Vec2 centre = centreOf(world, cell);
                fmt::format_to(out, R"({}{{"x":{},"y":{}}})", separator(), Real{centre.x}, Real{centre.y});
            }
        }
        line += R"(],"pickups":[)";
        for (const game::FallingPickup& falling : world.pickups) {
            fmt::format_to(out, R"({}{{"x":{},"y":{},"bad":{}}})", separator(), Real{falling.position.x},
                           Real{falling.position.y}, typeOf(falling.pickup).bad);
        }
    }
    line += "],";
    if (world.hasBoss()) {
        fmt::format_to(out, R"("boss":{{"phase":{},"health":{}}},)", world.boss.phase, Real{healthOf(world)});
    }
    if (usesPerks(world.rules)) {
        Json perks = Json::object();
        for (const game::HeldPerk* held : buildOf(world)) {
            perks[held->name] = held->level;
        }
        fmt::format_to(out, R"("perks":{},)", toText(perks));
    }
    if (!world.run.offers.empty()) {
        fmt::format_to(out, R"("offers":{},)", toText(world.run.offers));
    }
    if (!world.run.curse.empty()) {
        fmt::format_to(out, R"("{}":{},)", world.run.offersCurse ? "curse_offer" : "curse",
                       toText(world.run.curse));
    }
    fmt::format_to(out, R"("hash":"{:016x}"}})", hashOf(world));
    return line;
}

std::string settingsReport(const settings::Settings& settings) {
    return toText({{"settings", settings::toJson(settings)}});
}

std::string levelsReport(const content::LevelSet& set) {
    Json levels = Json::array();
    for (const game::Level& level : set.levels) {
        levels.push_back({{"title", level.title},
                          {"author", level.author},
                          {"bricks", level.brickCount()},
                          {"required", level.requiredCount()}});
    }
    return toText({{"levels", levels}});
}

std::string perksReport(const game::PerkBook& book) {
    Json perks = Json::array();
    for (const game::Perk& perk : book->perks) {
        if (perk.role == game::Perk::Role::perk) {
            perks.push_back({{"name", perk.name}, {"family", perk.family}, {"levels", perk.levels()}});
        }
    }
    return toText({{"perks", perks}});
}

} // namespace minipong::cli
