#include "minipong/content/run_levels.hpp"

#include "minipong/game/run.hpp"

namespace minipong::content {
namespace {

using game::Level;
using game::Random;

constexpr game::Range kRunTempo{0.8, 1.25};
constexpr double kRunPickupSpeed = 2.2;
constexpr int kRunPickups = 2;
/// The first level has to be lively with no perk.
constexpr int kFirstLevelPickups = 6;
/// By act. Builds get quicker, and gold must not become a matter of course.
constexpr std::array kGoldFactors{0.95, 0.85, 0.75};
constexpr int kMostExtraExplosives = 2;
constexpr std::array kRunGifts{"wider",         "extraBall",     "split", "split", "energyBall",
                               "explosiveBall", "explosiveBall", "gun",   "floor", "points2000"};

int takeAny(std::vector<int>& from, Random& random) {
    const auto drawn = from.begin() + random.below(static_cast<int>(from.size()));
    const int taken = *drawn;
    from.erase(drawn);
    return taken;
}

void mirrorRows(game::SymbolGrid& grid, int columns) {
    for (int row = 0; row < std::ssize(grid.rows()); ++row) {
        std::string symbols(grid.row(row));
        symbols.resize(columns, game::kNoBrick);
        std::ranges::reverse(symbols);
        grid.setRow(row, symbols);
    }
}

void mirrorPlan(game::PartPlan& plan) {
    plan.at.x = (plan.parent == game::kNoPart ? game::kPlannedField.x : 0) - plan.at.x;
    mirrorRows(plan.bricks, plan.columns);
    mirrorRows(plan.pickups, plan.columns);
    if (plan.pivot) {
        plan.pivot->x = plan.columns - plan.pivot->x;
    }
    std::vector signs{&plan.angle, &plan.copies.shift.x, &plan.copies.turn, &plan.current.x};
    for (game::Motion& motion : plan.motion) {
        signs.insert(signs.end(), {&motion.slide.x, &motion.orbit.x, &motion.swing, &motion.spin});
        for (physics::Vec2& point : motion.path) {
            signs.push_back(&point.x);
        }
    }
    for (double* value : signs) {
        *value = 0 - *value;
    }
}

void setTempo(Level& level, double tempo) {
    for (game::PartPlan& plan : level.parts) {
        for (game::Motion& motion : plan.motion) {
            motion.period /= tempo;
            motion.spin *= tempo;
        }
    }
}

/// Explosives go only where no copies would multiply them.
void hideGifts(Level& level, int count, Random& random) {
    struct Place {
        game::SymbolGrid* bricks;
        game::SymbolGrid* pickups;
        int column;
        int row;
        bool isSingle;
    };
    std::vector<Place> places;
    const auto gather = [&](game::SymbolGrid& bricks, game::SymbolGrid& pickups, bool isSingle) {
        for (int row = 0; row < std::ssize(bricks.rows()); ++row) {
            for (int column = 0; column < std::ssize(bricks.row(row)); ++column) {
                const game::BrickType& type = game::brickTypeOf(bricks.at(column, row));
                if (type.mustGo() && type.kind->wearsShells) {
                    places.push_back({&bricks, &pickups, column, row, isSingle});
                }
            }
        }
    };
    gather(level.bricks, level.pickups, true);
    const std::vector<int> copies = countCopies(level.parts);
    for (std::size_t part = 0; part < copies.size(); ++part) {
        gather(level.parts[part].bricks, level.parts[part].pickups, copies[part] == 1);
    }

    const int explosives = level.boss ? 0 : random.below(kMostExtraExplosives + 1);
    for (int gift = 0; gift < count + explosives && !places.empty(); ++gift) {
        const Place& place = places[random.below(static_cast<int>(places.size()))];
        if (gift < count) {
            const game::Pickup pickup =
                game::pickupWithId(kRunGifts.at(random.below(kRunGifts.size()))).value();
            place.pickups->set(place.column, place.row, typeOf(pickup).symbol);
        } else if (place.isSingle) {
            place.bricks->set(place.column, place.row, '*');
        }
    }
}

void vary(Level& level, int index, Random& random) {
    if (random.chance(0.5)) {
        level = mirrored(level).value_or(level);
    }
    setTempo(level, random.within(kRunTempo));
    hideGifts(level, index == 0 ? kFirstLevelPickups : kRunPickups, random);
    level.goldSeconds =
        std::round(secondsFor(game::Medal::gold, level) * kGoldFactors.at(index / game::kLevelsInAct));
    level.rules.pickupSpeed = kRunPickupSpeed;
}

} // namespace

LevelSet drawRun(const LevelSet& pool, std::uint64_t seed) {
    struct Choices {
        std::vector<int> plain;
        std::vector<int> bosses;
    };
    std::map<settings::Place, Choices> byPlace;
    for (int level = 0; level < std::ssize(pool.levels); ++level) {
        Choices& choices = byPlace[pool.placeOf(level)];
        (pool.levels[level].boss ? choices.bosses : choices.plain).push_back(level);
    }
    std::erase_if(byPlace, [](const auto& world) {
        return world.second.bosses.empty() || std::ssize(world.second.plain) < game::kLevelsInAct - 1;
    });
    constexpr int kActs = game::kRunLevels / game::kLevelsInAct;
    if (std::ssize(byPlace) < kActs) {
        throw FileError(tr("{set}: a run needs three worlds, each with two levels and a boss", pool.title));
    }

    Random random{scramble(scramble(seed))};
    while (std::ssize(byPlace) > kActs) {
        byPlace.erase(std::next(byPlace.begin(), random.below(static_cast<int>(byPlace.size()))));
    }
    std::vector<int> order;
    for (auto& [place, choices] : byPlace) {
        for (int level = 1; level <= game::kLevelsInAct; ++level) {
            order.push_back(takeAny(level < game::kLevelsInAct ? choices.plain : choices.bosses, random));
        }
    }
    LevelSet run = pool.selection(order);
    for (int index = 0; index < game::kRunLevels; ++index) {
        vary(run.levels[index], index, random);
    }
    return run;
}

std::optional<Level> mirrored(Level level) {
    if (std::ranges::any_of(level.parts, &game::PartPlan::steers)) {
        return std::nullopt;
    }
    mirrorRows(level.bricks, level.columns);
    mirrorRows(level.pickups, level.columns);
    std::ranges::for_each(level.parts, mirrorPlan);
    return level;
}

} // namespace minipong::content
