#pragma once

#include "minipong/base/text.hpp"

/// What the game says about a mistake in a settings file.
namespace minipong::text {

constexpr Text kQuotedLine = "\n{:>5} | {}";

// Syntax.
constexpr Text kFileEmpty = "{}:1:1: the file is empty; the least it can hold is {{}}";
constexpr Text kNotAnObject = "settings must stand between { and }";
constexpr Text kNoOuterBraces = "the file must start with {, and end with }";
constexpr Text kAfterTheEnd = "this stands after the } that ends the file; move it inside, or remove it";
constexpr Text kNotUtf8 = "the file is not UTF-8 text; save it with the encoding UTF-8";
constexpr Text kTrailingComma = "a trailing comma: remove it, since nothing follows it";
constexpr Text kCommaMissing = "a comma is missing after {}";
constexpr Text kSemicolon = "write a comma (,) in place of the semicolon (;)";
constexpr Text kColonMissing = "a colon (:) is missing after {}";
constexpr Text kEqualsSign = "write a colon (:) in place of the equals sign (=)";
constexpr Text kValueMissing = "a value is missing after the colon";
constexpr Text kKeyMissing =
    "this {} needs a key before it, as in \"ball\": {{ … }}, or else it is one too many";
constexpr Text kKeyInList =
    "a key cannot stand in a list; put it between { and }, or close the list with ] first";
constexpr Text kStrayMark = "this \"{}\" is one too many; remove it";
constexpr Text kOpenerMissing = "an opening brace {{ or a value is missing here, before the key {}";
constexpr Text kCloserMissing =
    "a closing {0} is missing, probably here; the {1} in line {2} is never closed";
constexpr Text kCloserTooMany = "there is one closing {} too many, probably this one";
constexpr Text kCommentUnclosed = "this comment never ends; close it with */";
constexpr Text kHashComment = "a comment starts with //, not with #";
constexpr Text kWrongQuotes =
    "an unexpected character; use plain spaces, and straight double quotes (\") around words";
constexpr Text kOpeningQuoteMissing = "an opening quote (\") is missing";
constexpr Text kClosingQuoteMissing = "a closing quote (\") is missing";
constexpr Text kBareKey = "a key needs double quotes around it: write \"{}\"";
constexpr Text kBareWord = "{0} is text, which needs double quotes around it: \"{0}\"";
constexpr Text kBackslash =
    "a backslash (\\) has a special meaning between quotes; in a path, write / in its place";
constexpr Text kTabInText = "a tab cannot stand between quotes; write a space";
constexpr Text kCapitalLetters = "write {1} in small letters, not {0}";
constexpr Text kDecimalComma = "a number takes a decimal point, not a comma: write {0}.{1} for {0},{1}";
constexpr Text kThousandsComma = "a number cannot have a comma: write {0}{1} or {0}.{1} for {0},{1}";
constexpr Text kNumberSpelling = "write the number {} as {}";
constexpr Text kNumberWithUnit = "a number takes no unit: write {1}, not {0}";
constexpr Text kNotANumber = "{} is not a number such as 20 or 0.5; if it is text, put it in double quotes";
constexpr Text kNestedTooDeeply = "{}: nesting goes deeper than the limit of {} levels";
constexpr Text kListTooLong = "{}: the list {} is too long; the limit is {} items, and {} for obstacles";

// Keys.
constexpr Text kTwiceInOneLine = "the key {} is given twice in this line; the last one counts";
constexpr Text kTwiceInTwoLines = "the key {0} is given twice, in lines {1} and {2}; line {2} counts";
constexpr Text kUnknownKey = "unknown key {}";
constexpr Text kUnknownKeyLike = "unknown key {}; did you mean \"{}\"?";
constexpr Text kBetweenSuggestions = "\" or \"";
constexpr Text kVelocityTwice = "model.ball has both vel and speed or angle; vel counts";
constexpr Text kUnknownPreset = "there is no preset \"{}\"; there are: {}";
constexpr Text kUnknownClick = "onClick is {}, so this button is left out; it must be {}";
constexpr Text kLabelTwice = "the button for {} has the label {} already, so {} is not shown";

// Values that cannot work.
constexpr Text kBallTooBig = "{}.r is {}, so the ball is wider than the field of {} by {}";
constexpr Text kBallTooFast = "{}.vel: x and y together are faster than the limit of {} px/s";
constexpr Text kBallStandsStill = "model.ball has a speed of 0, so a serve leaves it where it is";
constexpr Text kNoRoom = "model.obstacles leave no room for a ball of radius {}";
constexpr Text kObstacleOutside = "{} lies outside the field of {} by {}, so it cannot be seen";
constexpr Text kObstaclesOutside = "{} and {} more lie outside the field of {} by {}, so they cannot be seen";
constexpr Text kWallTooTall = "model.bricks.rows is {}, so the wall reaches down to the paddle";
constexpr Text kWallTooFine = "model.bricks makes more than the limit of {} bricks";
constexpr Text kImageMissing = "view.ball.image: cannot find \"{}\", so the ball keeps its colour";
constexpr Text kSoundMissing = "sound.{}: cannot find \"{}\", so the game's own sound plays";
constexpr Text kEscapeInPath =
    "{}: cannot find the file, since a backslash (\\) and the letter after it are read as "
    "a tab, a new line or the like; in a path, write / in its place";
constexpr Text kKeyClash = "{} is given to both {} and {}; give one of them another";
constexpr Text kLevelIsEmpty = "{}: level {}{} has nothing to break, so it ends as soon as it starts";

// Values that have no effect.
constexpr Text kCancelled = "{0} has no effect in {1}, since {2} sets the default again; remove that key to "
                            "have your value there too";
constexpr Text kNoEffect = "{} has no effect: {}";
constexpr Text kNoEffectAtStart = "{} has no effect in {}, which this file opens in: {}";
constexpr Text kNeedsBreakout = "only Breakout has bricks";
constexpr Text kNeedsSolo = "only Breakout and MiniPong use it";
constexpr Text kNeedsDuel = "only Pong and PsychoPong use it";
constexpr Text kNeedsPaddle = "the sandbox has no paddle";
constexpr Text kNeedsOpenFloor = "no ball is lost while game.closedFloor is true";
constexpr Text kNeedsCaptions = "it is shown only if view.hud is \"captions\"";
constexpr Text kNeedsRows = "it shapes the wall that model.bricks.rows makes, and that is 0";
constexpr Text kNeedsNoList = "model.balls takes its place";
constexpr Text kNeedsSteady = "model.ball.steady is false";
constexpr Text kNeedsInertia =
    "the paddle coasts only if model.paddle.motion is \"inertia\", or a level says so";
constexpr Text kNeedsGain = "model.paddle.motion is \"direct\", so the paddle keeps to its vel";
constexpr Text kNeedsTilt = "the paddle tilts only if model.paddle.tilt or a level lets it";
constexpr Text kNeedsTurning = "the field turns only if game.turning.rate, its gain or a level makes it";

} // namespace minipong::text
