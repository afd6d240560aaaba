#include "minipong/game/bricks.hpp"

#include <algorithm>

/// Every kind of brick, with its words, its look and what it does.
namespace minipong::game {
namespace {

using Colour = BrickLook::Colour;
using Pattern = BrickLook::Pattern;

/// Fills the empty cells around it, except at the end of a level.
void growAround(World& world, int cell, int /*seat*/, Events& events) {
    constexpr std::string_view kGrownSymbols = "FGHIJK";
    if (world.progress.finale) {
        return;
    }
    for (const int neighbour : world.bricks.neighboursOf(cell, true)) {
        Brick& brick = world.bricks.cells[neighbour];
        const Rect bounds = world.bricks.boundsOf(neighbour);
        const auto isInTheWay = [&](const Ball& ball) { return ball.circle().overlaps(bounds); };
        if (brick.stands() || std::ranges::any_of(world.balls, isInTheWay)) {
            continue;
        }
        brick.symbol = kGrownSymbols[world.random.below(static_cast<int>(kGrownSymbols.size()))];
        brick.hitsLeft = brick.type().hits;
        ++world.bricks.required;
        events.push_back({.kind = EventKind::brickGrown, .position = bounds.centre(), .subject = neighbour});
    }
}

constexpr BrickKind kPlain{.name = Phrase("brick", "Plain"), .description = Phrase("Breaks at one hit")};

constexpr BrickKind kGrown{.name = Phrase("brick", "Grown"),
                           .description = Phrase("The same points at any difficulty"),
                           .hasFixedPoints = true};

constexpr BrickKind kStrong{.name = Phrase("brick", "Strong"),
                            .description = Phrase("Takes a hit for each pip"),
                            .look = {.tint = 0x8fb0dc, .tintShare = 1, .pattern = Pattern::pips}};

constexpr BrickKind kInvisible{.name = Phrase("brick", "Invisible"),
                               .description = Phrase("Unseen until it is hit"),
                               .look = {.tint = 0xb2a6f1, .tintShare = 1, .pattern = Pattern::pips},
                               .isHidden = true};

constexpr BrickKind kHealing{
    .name = Phrase("brick", "Healing"),
    .description = Phrase("Heals if it is left alone"),
    .look = {.colour = Colour::good, .light = -0.6, .pattern = Pattern::pips, .icon = "brickHealing"},
    .heals = true};

constexpr BrickKind kExplosive{
    .name = Phrase("brick", "Explosive"),
    .description = Phrase("Blows up its neighbours"),
    .look = {.colour = Colour::bad, .tint = 0xe0301e, .tintShare = 0.65, .icon = "brickExplosive"},
    .onBreak = explode};

constexpr BrickKind kGrowing{.name = Phrase("brick", "Growing"),
                             .description = Phrase("Grows new bricks when it breaks"),
                             .look = {.tint = 0x8fd14f, .tintShare = 1, .icon = "brickGrowing"},
                             .onBreak = growAround};

constexpr BrickKind kWall{.name = Phrase("brick", "Wall"),
                          .description = Phrase("Only an energy ball breaks it"),
                          .look = {.colour = Colour::obstacle, .pattern = Pattern::rivets}};

constexpr BrickKind kChaosWall{
    .name = Phrase("brick", "Chaos wall"),
    .description = Phrase("A wall that bounces at random"),
    .look = {.colour = Colour::obstacle, .tint = 0x7a3fb0, .tintShare = 0.45, .icon = "brickChaos"},
    .scatters = true};

constexpr BrickKind kBedrock{
    .name = Phrase("brick", "Bedrock"),
    .description = Phrase("No ball breaks it"),
    .look = {.colour = Colour::obstacle, .light = -0.4, .pattern = Pattern::hatching},
    .isBedrock = true};

/// The first is the empty cell.
constexpr auto kBrickTypes = std::to_array<BrickType>({
    {kNoBrick, &kPlain, 0, 0},  {'d', &kPlain, 1, 100, 0},   {'e', &kPlain, 1, 100, 1},
    {'f', &kPlain, 1, 100, 2},  {'g', &kPlain, 1, 100, 3},   {'h', &kPlain, 1, 100, 4},
    {'i', &kPlain, 1, 100, 5},  {'j', &kPlain, 1, 100, 6},   {'k', &kPlain, 1, 100, 7},
    {'F', &kGrown, 1, 100, 2},  {'G', &kGrown, 1, 100, 3},   {'H', &kGrown, 1, 100, 4},
    {'I', &kGrown, 1, 100, 5},  {'J', &kGrown, 1, 100, 6},   {'K', &kGrown, 1, 100, 7},
    {'a', &kStrong, 1, 100},    {'b', &kStrong, 2, 200},     {'c', &kStrong, 3, 300},
    {'v', &kInvisible, 4, 400}, {'x', &kHealing, 1, 200},    {'y', &kHealing, 2, 400},
    {'z', &kHealing, 3, 600},   {'*', &kExplosive, 1, 200},  {'!', &kGrowing, 1, 200},
    {'#', &kWall, 0, 1000},     {'@', &kChaosWall, 0, 1000}, {'E', &kBedrock, 0, 0},
});

} // namespace

std::span<const BrickType> brickTypes() {
    return std::span(kBrickTypes).subspan(1);
}

const BrickType& brickTypeOf(char symbol) {
    static constexpr auto kIndexOfSymbol = [] {
        std::array<std::uint8_t, 256> indices{};
        for (std::size_t index = 0; index < kBrickTypes.size(); ++index) {
            indices[static_cast<unsigned char>(kBrickTypes[index].symbol)] = static_cast<std::uint8_t>(index);
        }
        return indices;
    }();
    return kBrickTypes[kIndexOfSymbol[static_cast<unsigned char>(symbol)]];
}

} // namespace minipong::game
