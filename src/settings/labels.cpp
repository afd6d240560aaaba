#include "minipong/settings/labels.hpp"

namespace minipong::settings {
namespace {

template <typename Enum>
using Phrases = EnumArray<Enum, Phrase>;

constexpr Phrases<game::Difficulty> kDifficulties{{Phrase("Easy"), Phrase("Normal"), Phrase("Hard")}};
constexpr Phrases<game::Opponent> kOpponents{
    {Phrase("Snail"), Phrase("Moth"), Phrase("Fox"), Phrase("Owl"), Phrase("Mantis"), Phrase("Two players")}};
constexpr Phrases<Theme> kThemes{{Phrase("Neon"), Phrase("1972"), Phrase("High contrast")}};
constexpr Phrases<KeyFrame> kKeyFrames{{Phrase("Follow the field"), Phrase("Follow the screen")}};
constexpr Phrases<game::Medal> kMedals{
    {Phrase("No medal"), Phrase("Bronze"), Phrase("Silver"), Phrase("Gold")}};
constexpr Phrases<Action> kActions{{Phrase("Left"), Phrase("Right"), Phrase("Up"), Phrase("Down"),
                                    Phrase("Serve, fire"), Phrase("Double speed"), Phrase("Tilt left"),
                                    Phrase("Tilt right"), Phrase("Pause"), Phrase("Rewind"),
                                    Phrase("More balls"), Phrase("Fewer balls"), Phrase("Mute"),
                                    Phrase("Collision overlay"), Phrase("Full screen")}};
constexpr Phrases<PadButton> kPadButtons{
    {Phrase("button", "A"), Phrase("button", "B"), Phrase("button", "X"), Phrase("button", "Y"),
     Phrase("button", "Back"), Phrase("button", "Guide"), Phrase("button", "Start"), Phrase("button", "L3"),
     Phrase("button", "R3"), Phrase("button", "LB"), Phrase("button", "RB"), Phrase("button", "↑"),
     Phrase("button", "↓"), Phrase("button", "←"), Phrase("button", "→"), Phrase("button", "None")}};
constexpr Phrases<game::Opponent> kOpponentDescriptions{{
    Phrase("Snail never hurries. Anything far from it gets through."),
    Phrase("Moth flies to where the ball is, not where it will be. Hit steeply."),
    Phrase("Fox reads a straight shot, but a bounce off the wall fools it."),
    Phrase("Owl sees everything, but dozes where it last hit. Change sides."),
    Phrase("Mantis misjudges only what is both steep and fast."),
    Phrase("Share the keyboard, or take a controller each."),
}};

} // namespace

std::span<const Phrase> difficultyLabels() {
    return kDifficulties.values;
}

std::span<const Phrase> opponentLabels() {
    return kOpponents.values;
}

std::span<const Phrase> themeLabels() {
    return kThemes.values;
}

std::span<const Phrase> keyFrameLabels() {
    return kKeyFrames.values;
}

Text labelOf(game::Opponent opponent) {
    return kOpponents[opponent];
}

Text labelOf(game::Medal medal) {
    return kMedals[medal];
}

Text labelOf(Action action) {
    return kActions[action];
}

Text labelOf(PadButton button) {
    return kPadButtons[button];
}

Text descriptionOf(game::Opponent opponent) {
    return kOpponentDescriptions[opponent];
}

} // namespace minipong::settings
