#pragma once

#include "minipong/data/text.hpp"

/// What the game says about a mistake in a settings file.
namespace minipong::text {

constexpr Text kFileEmpty = "{}:1:1: the file is empty; the least it can hold is {{}}";
constexpr Text kSyntaxError = "{}:{}:{}: {}";
constexpr Text kTrailingComma = "a trailing comma: remove it, since nothing follows it";
constexpr Text kNotUtf8 = "the file is not UTF-8 text; save it with the encoding UTF-8";
constexpr Text kWrongQuotes =
    "an unexpected character; use plain spaces, and straight double quotes (\") around words";
constexpr Text kNestedTooDeeply = "{}: nesting goes deeper than the limit of {} levels";
constexpr Text kListTooLong = "{}: the list {} is too long; the limit is {} items, and {} for obstacles";
constexpr Text kDuplicateKey = "{}: the key {} is given twice, and only one counts";
constexpr Text kUnknownKey = "{}: unknown key {}; did you mean \"{}\"?";
constexpr Text kNotAnObject = "{}: settings must stand between {{ and }}";
constexpr Text kVelocityTwice = "{}: model.ball has both vel and speed or angle; vel counts";
constexpr Text kUnknownPreset = "there is no preset \"{}\"; there are: {}";
constexpr Text kBallTooBig = "model.ball.r is {}, so the ball is wider than the field of {} by {}";
constexpr Text kBallTooFast = "model.ball.vel: x and y together are faster than the limit of {} px/s";
constexpr Text kBallStandsStill = "model.ball has a speed of 0, so a serve leaves it where it is";
constexpr Text kNoRoom = "model.obstacles leave no room for a ball of radius {}";
constexpr Text kWallTooTall = "model.bricks.rows is {}, so the wall reaches down to the paddle";
constexpr Text kWallTooFine = "model.bricks makes more than the limit of {} bricks";
constexpr Text kImageMissing = "view.ball.image: cannot find \"{}\", so the ball keeps its colour";
constexpr Text kSoundMissing = "sound.{}: cannot find \"{}\", so the game's own sound plays";

} // namespace minipong::text
