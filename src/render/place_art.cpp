#include "minipong/render/place_art.hpp"

// The panels' text is at the top left, the top right and the bottom right, so those parts are kept dark.
namespace minipong::render {
namespace {

using settings::rgb;

constexpr Vec2 kTopLeft{0, 0};
constexpr Vec2 kMiddle{0.5, 0.5};
constexpr Vec2 kBottomLeft{0, 1};
constexpr Vec2 kBottom{0.5, 1};
constexpr Vec2 kBottomRight{1, 1};
/// Under the brightest part of each sky.
constexpr Vec2 kLight{0.082, 1};

/// A picture that repeats across the window, with its middle so far above the bottom.
constexpr Prop frieze(std::string_view art, Vec2 size, double above, Vec2 anchor = kBottomLeft,
                      double left = 0) {
    return {
        .art = art, .size = size, .anchor = anchor, .offset = {left + size.x / 2, -above}, .repeats = true};
}

/// Specks from the top of the window down to a share of its height.
constexpr Prop specks(std::string_view art, int count, double depth) {
    return {.art = art,
            .size = {4, 4},
            .anchor = {0.5, depth / 2},
            .count = count,
            .spread = {1, depth},
            .smallest = 0.5};
}

constexpr std::array kDaybreakScenery{
    specks("star", 110, 0.4),
    Prop{"moon", {36, 36}, {1, 0.36}, {-62, 0}},
    Prop{"high-cloud", {220, 44}, {0.3, 0.08}},
    Prop{"high-cloud", {220, 44}, {0.68, 0.33}},
    Prop{"high-cloud", {220, 44}, {0.3, 0.42}},

    Prop{"high-cloud", {165, 33}, {1, 0.42}, {-50, 0}},
    Prop{"sun", {120, 120}, kLight, {0, -186}},
    frieze("mountains", {800, 150}, 215, kLight, -108),
    frieze("lake", {800, 142}, 70, kLight, -108),
    Prop{"reflection", {130, 96}, kLight, {0, -92}},
    Prop{"headland", {460, 290}, kBottomRight, {-229, -144}},
};

constexpr std::array kDaybreakLife{
    Prop{.art = "cloud",
         .size = {170, 40},
         .anchor = kBottom,
         .offset = {0, -322},
         .count = 5,
         .spread = {1.15, 0.03},
         .smallest = 0.6,
         .motion = {.drift = {5, 0}}},
    Prop{.art = "balloon",
         .size = {36, 52},
         .anchor = kBottomRight,
         .offset = {-150, -345},
         .motion = {.period = 60, .orbit = {14, 22}}},
    Prop{.art = "bird",
         .size = {22, 10},
         .anchor = kBottom,
         .offset = {0, -255},
         .count = 12,
         .spread = {1, 0.13},
         .smallest = 0.55,
         .showsThrough = true,
         .motion = {.drift = {24, 0}, .period = 1.3, .beat = 0.7}},
    Prop{.art = "glint",
         .size = {30, 4},
         .anchor = kLight,
         .offset = {0, -100},
         .count = 9,
         .spread = {0.06, 0.09},
         .smallest = 0.5,
         .motion = {.period = 5, .orbit = {5, 0}, .fade = 1}},
    Prop{.art = "boat",
         .size = {34, 36},
         .anchor = kLight,
         .offset = {44, -126},
         .motion = {.period = 90, .orbit = {16, 0}}},
    Prop{.art = "reeds",
         .size = {100, 110},
         .anchor = kBottomLeft,
         .offset = {28, -72},
         .motion = {.period = 6, .sway = 4}},
};

constexpr std::array kWildwoodScenery{
    specks("star", 110, 0.55),
    Prop{"moon", {112, 112}, kBottomLeft, {112, -272}},
    frieze("far-forest", {448, 230}, 150),
    frieze("near-forest", {644, 250}, 124),
    Prop{"stag", {380, 260}, kBottomRight, {-189, -129}},
    Prop{"pine", {110, 520}, kBottomRight, {-54, -259}},
    Prop{"oak", {220, 400}, kBottomLeft, {109, -199}},
    Prop{"mushrooms", {130, 90}, kBottomLeft, {110, -56}},
    Prop{"canopy", {420, 130}, kTopLeft, {209, 64}},
};

constexpr std::array kWildwoodLife{
    Prop{.art = "bat",
         .size = {24, 12},
         .anchor = kBottom,
         .offset = {0, -300},
         .count = 5,
         .spread = {1, 0.14},
         .smallest = 0.6,
         .showsThrough = true,
         .motion = {.drift = {-30, 0}, .period = 0.8, .beat = 0.6}},
    Prop{.art = "leaf",
         .size = {12, 10},
         .anchor = kMiddle,
         .count = 16,
         .spread = {1, 1},
         .smallest = 0.7,
         .motion = {.drift = {5, 15}, .period = 5, .orbit = {14, 3}, .beat = 0.5}},
    Prop{.art = "firefly",
         .size = {20, 20},
         .anchor = kBottomLeft,
         .offset = {100, -100},
         .count = 6,
         .spread = {0.13, 0.14},
         .smallest = 0.6,
         .motion = {.period = 7, .orbit = {14, 9}, .fade = 0.9}},
    Prop{.art = "fern",
         .size = {110, 90},
         .anchor = kBottomLeft,
         .offset = {26, -42},
         .motion = {.period = 7, .sway = 3}},
    Prop{.art = "firefly",
         .size = {20, 20},
         .anchor = kBottom,
         .offset = {0, -205},
         .count = 54,
         .spread = {1, 0.15},
         .smallest = 0.6,
         .motion = {.drift = {3, 0}, .period = 8, .orbit = {14, 9}, .fade = 0.9}},
};

constexpr std::array kDeepBlueScenery{
    specks("speck", 160, 0.9),
    frieze("surface", {720, 34}, -17, kTopLeft),
    Prop{"whale", {360, 130}, {0.56, 0.55}},
    frieze("seabed", {720, 210}, 104),
    Prop{"wreck", {340, 320}, kBottomRight, {-169, -159}},
    Prop{"reef", {260, 220}, kBottomLeft, {129, -109}},
};

constexpr std::array kDeepBlueLife{
    Prop{.art = "shoal",
         .size = {96, 48},
         .anchor = kBottom,
         .offset = {0, -290},
         .count = 3,
         .spread = {1.1, 0.12},
         .smallest = 0.6,
         .showsThrough = true,
         .motion = {.drift = {18, 0}, .period = 9, .orbit = {8, 7}}},
    Prop{.art = "fish",
         .size = {28, 18},
         .anchor = kBottom,
         .offset = {0, -215},
         .count = 5,
         .spread = {1, 0.12},
         .smallest = 0.6,
         .motion = {.drift = {-14, 0}, .period = 6, .orbit = {5, 4}}},
    Prop{.art = "turtle",
         .size = {76, 44},
         .anchor = kBottomLeft,
         .offset = {104, -292},
         .motion = {.period = 16, .orbit = {12, 9}}},
    Prop{.art = "jellyfish",
         .size = {44, 76},
         .anchor = kBottomRight,
         .offset = {-120, -370},
         .count = 2,
         .spread = {0.11, 0.07},
         .smallest = 0.4,
         .motion = {.period = 5, .orbit = {0, 7}, .beat = 0.14}},
    Prop{.art = "kelp",
         .size = {44, 290},
         .anchor = kBottomLeft,
         .offset = {14, -170},
         .motion = {.period = 7, .sway = 9}},
    Prop{.art = "kelp",
         .size = {33, 218},
         .anchor = kBottomLeft,
         .offset = {180, -106},
         .motion = {.period = 6, .sway = 8}},
    Prop{.art = "bubble",
         .size = {12, 12},
         .anchor = kMiddle,
         .count = 36,
         .spread = {1, 1},
         .smallest = 0.45,
         .motion = {.drift = {0, -26}, .period = 4, .orbit = {4, 0}}},
};

constexpr Vec2 kWheelHub{66, -206};

constexpr std::array kFunfairScenery{
    specks("star", 90, 0.5),
    frieze("bunting", {320, 34}, -15, kTopLeft),
    frieze("coaster", {760, 250}, 140),
    Prop{"wheel", {290, 350}, kBottomLeft, kWheelHub + Vec2{0, 30}},
    frieze("tents", {900, 190}, 94),
    Prop{"helter-skelter", {320, 390}, kBottomRight, {-159, -194}},
};

constexpr std::array kFunfairLife{
    Prop{.art = "gold-firework",
         .size = {84, 84},
         .anchor = {1, 0.4},
         .offset = {-140, 0},
         .motion = {.period = 9, .fade = 1}},
    Prop{.art = "blue-firework",
         .size = {63, 63},
         .anchor = {1, 0.32},
         .offset = {-56, 0},
         .motion = {.period = 7, .fade = 1}},
    Prop{.art = "bulb",
         .size = {8, 8},
         .anchor = kBottomLeft,
         .offset = kWheelHub,
         .count = 108,
         .showsThrough = true,
         .motion = {.period = 70, .orbit = {128, 128}, .spokes = 12}},
    Prop{.art = "red-cabin",
         .size = {22, 26},
         .anchor = kBottomLeft,
         .offset = kWheelHub + Vec2{0, 13},
         .count = 12,
         .showsThrough = true,
         .motion = {.period = 70, .orbit = {128, 128}, .spokes = 12}},
};

constexpr std::array kOrbitScenery{
    specks("faint-star", 420, 1),
    Prop{.art = "star", .size = {4, 4}, .anchor = kMiddle, .count = 70, .spread = {0.66, 1}, .smallest = 0.5},
    Prop{.art = "star",
         .size = {4, 4},
         .anchor = {0.5, 0.63},
         .count = 90,
         .spread = {1, 0.26},
         .smallest = 0.5},

    Prop{"galaxy", {110, 70}, {1, 0.42}, {-76, 0}},
    Prop{"ringed-planet", {190, 110}, kBottomRight, {-102, -250}},
    Prop{"planet", {860, 190}, kBottomLeft, {429, -94}},
};

constexpr std::array kOrbitLife{
    Prop{.art = "bright-star",
         .size = {14, 14},
         .anchor = {0.5, 0.6},
         .count = 22,
         .spread = {1, 0.24},
         .smallest = 0.5,
         .motion = {.period = 7, .fade = 0.8}},
    Prop{.art = "moon",
         .size = {40, 40},
         .anchor = kBottomLeft,
         .offset = {90, -280},
         .motion = {.period = 80, .orbit = {50, 26}}},
    Prop{.art = "rock",
         .size = {16, 14},
         .anchor = kBottom,
         .offset = {0, -230},
         .count = 12,
         .spread = {1, 0.16},
         .smallest = 0.4,
         .motion = {.drift = {-6, 0}}},
    Prop{.art = "satellite",
         .size = {48, 30},
         .anchor = kBottomLeft,
         .offset = {30, -205},
         .showsThrough = true,
         .motion = {.drift = {7, 0}, .period = 30, .orbit = {0, 10}}},
};

constexpr EnumArray<settings::Place, PlaceArt> kPlaceArt{{{
    {rgb(0xe8849c), faded(rgb(0x0c0820), 0.72), kDaybreakScenery, kDaybreakLife},
    {rgb(0x4fb88c), faded(rgb(0x030c12), 0.68), kWildwoodScenery, kWildwoodLife},
    {rgb(0x3fa4dc), faded(rgb(0x030a1a), 0.56), kDeepBlueScenery, kDeepBlueLife},
    {rgb(0xd45cc0), faded(rgb(0x0c0518), 0.73), kFunfairScenery, kFunfairLife},
    {rgb(0x7478e8), faded(rgb(0x040412), 0.6), kOrbitScenery, kOrbitLife},
}}};

} // namespace

const PlaceArt& artOf(settings::Place place) {
    return kPlaceArt[place];
}

} // namespace minipong::render
