#include "minipong/game/bricks.hpp"

#include <algorithm>

/// Every kind of brick, with its words, its look and what it does.
#include "minipong/game/parts.hpp"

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
    for (const int neighbour : gridOf(world, cell).neighboursOf(cell, true)) {
        if (hasRoomToGrow(world, neighbour)) {
            growBrick(world, neighbour,
                      kGrownSymbols[world.random.below(static_cast<int>(kGrownSymbols.size()))], events);
        }
    }
}

constexpr BrickKind kPlain{
    .name = Phrase("brick", "Plain"), .description = Phrase("Breaks at one hit"), .wearsShells = true};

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

constexpr BrickKind kArmour{.name = Phrase("brick", "Armour"),
                            .description = Phrase("Framed in steel: no ball breaks it"),
                            .look = {.light = -0.06, .pattern = Pattern::plate},
                            .isBedrock = true};

constexpr BrickKind kStalk{.name = Phrase("brick", "Stalk"),
                           .description = Phrase("Cut it, and its load falls"),
                           .look = {.tint = 0x3f7d34, .tintShare = 1, .icon = "brickStalk"},
                           .role = BrickRole::stalk};

constexpr BrickKind kSwitch{.name = Phrase("brick", "Switch"),
                            .description = Phrase("Break them all to open the gates"),
                            .look = {.colour = Colour::gold, .light = 0.25, .icon = "brickSwitch"},
                            .role = BrickRole::switcher};

constexpr BrickKind kGate{.name = Phrase("brick", "Gate"),
                          .description = Phrase("Shut while a switch stands"),
                          .look = {.colour = Colour::gold, .light = -0.7, .pattern = Pattern::bars},
                          .isBedrock = true,
                          .role = BrickRole::gate};

constexpr BrickKind kBumper{.name = Phrase("brick", "Bumper"),
                            .description = Phrase("Kicks the ball away"),
                            .look = {.colour = Colour::bad,
                                     .tint = 0xff4fa8,
                                     .tintShare = 0.7,
                                     .light = -0.15,
                                     .pattern = Pattern::rings},
                            .isBedrock = true,
                            .kicks = true};

constexpr BrickKind kCore{.name = Phrase("brick", "Core"),
                          .description = Phrase("A boss's weak point"),
                          .look = {.colour = Colour::gold, .icon = "brickCore"},
                          .role = BrickRole::core};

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
    {'L', &kArmour, 0, 0, 0},   {'M', &kArmour, 0, 0, 1},    {'N', &kArmour, 0, 0, 2},
    {'O', &kArmour, 0, 0, 3},   {'P', &kArmour, 0, 0, 4},    {'Q', &kArmour, 0, 0, 5},
    {'R', &kArmour, 0, 0, 6},   {'S', &kArmour, 0, 0, 7},    {'|', &kStalk, 1, 100},
    {'+', &kSwitch, 1, 300},    {'=', &kGate, 0, 0},         {'o', &kBumper, 0, 0},
    {'X', &kCore, 1, 5000},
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

char recoloured(char symbol, int places) {
    const BrickType& type = brickTypeOf(symbol);
    const bool hasAllColours = symbol != kNoBrick && (type.kind == &kPlain || type.kind == &kArmour);
    return hasAllColours ? static_cast<char>(symbol - type.colour + (type.colour + places) % kBrickColours)
                         : symbol;
}

} // namespace minipong::game
