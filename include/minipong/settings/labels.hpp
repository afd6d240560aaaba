#pragma once

#include "minipong/base/text.hpp"
#include "minipong/game/pickup.hpp"
#include "minipong/settings/controls.hpp"
#include "minipong/settings/look.hpp"
#include "minipong/settings/rule_names.hpp"

namespace minipong::text {

constexpr TextFor<game::Mode> kModes{{"Breakout", "MiniPong", "Pong", "PsychoPong", "Sandbox"}};
constexpr TextFor<game::Mode> kModeBlurbs{{
    "Forty levels in five worlds. Break every brick.",
    "One paddle, three walls, and a ball that keeps getting faster.",
    "Get the ball past the other paddle.",
    "Pong on a field that turns faster with every goal.",
    "Balls in a box. Add a few, or a few thousand.",
}};
constexpr TextFor<game::Difficulty> kDifficulties{{"Easy", "Normal", "Hard"}};
constexpr TextFor<game::Opponent> kOpponents{{"Snail", "Moth", "Fox", "Owl", "Mantis", "Two players"}};
constexpr TextFor<game::Opponent> kOpponentBlurbs{{
    "Snail never hurries. Anything far from it gets through.",
    "Moth flies to where the ball is, not where it will be. Hit steeply.",
    "Fox reads a straight shot, but a bounce off the wall fools it.",
    "Owl sees everything, but dozes where it last hit. Change sides.",
    "Mantis misjudges only what is both steep and fast.",
    "Share the keyboard, or take a controller each.",
}};
constexpr TextFor<settings::PadButton> kPadButtons{
    {"A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3", "LB", "RB", "↑", "↓", "←", "→", "None"}};
constexpr TextFor<game::Opponent> kOpponentLabels{{"SNAIL", "MOTH", "FOX", "OWL", "MANTIS", "PLAYER 2"}};
constexpr TextFor<game::Medal> kMedals{{"No medal", "Bronze", "Silver", "Gold"}};
/// In the order of game::Pickup.
constexpr std::array<Text, game::kPickupTypes.size()> kPickups{
    "200 points",  "500 points", "1,000 points", "2,000 points", "5,000 points", "10,000 points",
    "Gold rush",   "Wider",      "Extra life",   "Extra ball",   "Split",        "Sticky",
    "Energy ball", "Blast ball", "Floor",        "Gun",          "Slow ball",    "Magnet",
    "Joker",       "More time",  "Mystery",      "Narrower",     "Weak ball",    "Fast ball",
    "Frozen",      "Darkness",   "Chaos",        "Ghost",        "Bad magnet",   "Reset",
};
/// In the same order.
constexpr std::array<Text, game::kPickupTypes.size()> kPickupHelp{
    "",
    "",
    "200 to 10,000",
    "",
    "",
    "",
    "Bricks drop points",
    "A longer paddle",
    "One more chance",
    "From the paddle",
    "Each ball makes three",
    "Catch, aim, serve",
    "Goes through bricks",
    "Each hit explodes",
    "No ball is lost",
    "Hold serve to fire",
    "Time to think",
    "Draws good ones in",
    "All good ones, twice",
    "7 s for each effect",
    "Any other pickup",
    "A shorter paddle",
    "Some hits fail",
    "At top speed",
    "For one second",
    "Hides the bricks",
    "Random bounces",
    "Keep moving",
    "Draws bad ones in",
    "Ends all effects",
};
constexpr TextFor<settings::Theme> kThemes{{"Neon", "1972", "High contrast"}};
constexpr TextFor<settings::KeyFrame> kKeyFrames{{"Follow the field", "Follow the screen"}};
constexpr TextFor<settings::Action> kActions{{"Left", "Right", "Up", "Down", "Serve, fire", "Double speed",
                                              "Tilt left", "Tilt right", "Pause", "Rewind", "More balls",
                                              "Fewer balls", "Mute", "Collision overlay", "Full screen"}};

namespace editor {
constexpr std::array<Text, game::kBrickColours> kColours{"Red",  "Orange", "Yellow", "Green",
                                                         "Blue", "Violet", "Pink",   "Turquoise"};
}

} // namespace minipong::text
