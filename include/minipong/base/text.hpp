#pragma once

#include "minipong/base/enum_array.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdint>
#include <string>

/// The words that players see; settings_text.hpp and system_text.hpp have the rest. `{}` marks where a value
/// goes; a translation may reorder them as `{1}` and `{0}`. Players' own text only ever fills such a place.
namespace minipong::text {

using Text = const char*;
template <typename Enum>
using TextFor = EnumArray<Enum, Text>;

/// A number with its thousands marked.
std::string grouped(std::string number);
std::string grouped(std::int64_t number);
std::string clock(double seconds);
std::string levelCount(std::size_t levels);

/// A player's own wording if there is one, or else the game's.
std::string orElse(const std::string& custom, const std::string& usual);

constexpr Text kThousandsSeparator = ",";
constexpr Text kSeparator = "  ·  ";
constexpr Text kClock = "{}:{:02}";

// Title

constexpr Text kLogoFirst = "Mini";
constexpr Text kLogoSecond = "Pong";
constexpr Text kSetBlurb = "{}: {}";
constexpr Text kLevels = "Levels";
constexpr Text kEditor = "Level editor";
constexpr Text kOptions = "Options";
constexpr Text kContinue = "Continue";
constexpr Text kRecords = "Records";
constexpr Text kHelp = "How to play";
constexpr Text kQuit = "Quit";
constexpr Text kBest = "Best {}";
constexpr Text kBestRally = "Longest rally {}";

// Hints

constexpr Text kChoose = "Choose";
constexpr Text kChange = "Change";
constexpr Text kPlay = "Play";
constexpr Text kSelect = "Select";
constexpr Text kBack = "Back";
constexpr Text kMove = "Move";
constexpr Text kServe = "Serve";
constexpr Text kFire = "Fire";
constexpr Text kFaster = "Faster";
constexpr Text kTilt = "Tilt";
constexpr Text kPause = "Pause";
constexpr Text kMore = "More";
constexpr Text kFewer = "Fewer";
constexpr Text kTurnPage = "Page";
constexpr Text kEnterKey = "Enter";
constexpr Text kEscapeKey = "Esc";
constexpr Text kPageUpKey = "PgUp";
constexpr Text kPageDownKey = "PgDn";
constexpr Text kShiftKey = "Shift";
constexpr Text kRightShiftKey = "R Shift";
constexpr Text kNoKey = "None";

// In play

constexpr Text kScoreLabel = "SCORE";
constexpr Text kComboLabel = "COMBO";
constexpr Text kLivesLabel = "LIVES";
constexpr Text kLevelLabel = "LEVEL {} OF {}";
constexpr Text kActiveLabel = "ACTIVE";
constexpr Text kSpeedLabel = "SPEED";
constexpr Text kRallyLabel = "RALLY";
constexpr Text kBallsLabel = "BALLS";
constexpr Text kBricksLabel = "BRICKS";
constexpr Text kTurningLabel = "TURNING";
constexpr Text kYouLabel = "YOU";
constexpr std::array<Text, 2> kPlayerLabels{"PLAYER 1", "PLAYER 2"};
constexpr Text kFirstTo = "First to {}";
constexpr Text kBallCount = "{} balls";
constexpr Text kTimes = "×{}";
constexpr Text kSpeedFactor = "×{:.1f}";
constexpr Text kDegreesASecond = "{:.0f}°/s";
constexpr Text kPointsGained = "+{}";
constexpr Text kEndless = "Endless";
constexpr Text kLevelNumber = "Level {}";
constexpr Text kFrameTime = "{:.2f} ms a frame   tick {}   balls {}";
constexpr Text kMedalTime = "{} {}";
constexpr Text kStartGame = "Start game";
constexpr Text kStopGame = "Stop game";

constexpr Text kThousandPoints = "{}k";

// Dialogues

constexpr Text kPaused = "Paused";
constexpr Text kResume = "Resume";
constexpr Text kWatchReplay = "Watch replay";
constexpr Text kRewinding = "Rewinding";
constexpr Text kRestart = "Restart";
constexpr Text kQuitToTitle = "Quit to title";
constexpr Text kLevelClear = "Level clear";
constexpr Text kNextLevel = "Next level";
constexpr Text kGameOver = "Game over";
constexpr Text kYouWin = "You win!";
constexpr Text kWinnerIs = "{} wins";
constexpr std::array<Text, 2> kPlayers{"Player 1", "Player 2"};
constexpr Text kPlayAgain = "Play again";
constexpr Text kRetryLevel = "Try level {} again";
constexpr Text kStartOver = "Start over";
constexpr Text kScoreIs = "Score {}";
constexpr Text kMatchScore = "{} : {}";
constexpr Text kNewBest = "A new best!";
constexpr Text kNewBestRally = "Your longest rally yet!";
constexpr Text kCleared = "Cleared";
constexpr Text kNextMedal = "{} at {}";
constexpr Text kMedalIn = "{} in {}";
constexpr Text kMoreProblems = "… and {} more";

// Saved games
constexpr Text kSavedGames = "Saved games";
constexpr Text kNoSavedGames = "There are no games in progress.";
constexpr Text kDelete = "Delete";
constexpr Text kDeleteGame = "Delete this game?";
constexpr Text kRecordsStay = "Its records and medals stay.";
constexpr Text kKeepGame = "Keep it";
constexpr Text kJustNow = "just now";
constexpr Text kMinutesAgo = "{} min ago";
constexpr Text kHoursAgo = "{} h ago";
constexpr Text kDaysAgo = "{} days ago";
constexpr Text kTimePlayed = "{} played";
constexpr Text kSettingsChanged = "{} has changed";
constexpr Text kSinceSaved = "since this game was saved";
constexpr Text kRuleEdit = "{}:  {}  →  {}";
constexpr Text kNoValue = "none";
constexpr Text kWaitsForRestart = "{} cannot change in mid-game; Restart in the pause menu applies it";
constexpr Text kKeepRules = "Keep this game's rules";
constexpr Text kApplyEdits = "Apply the changes";
constexpr Text kApplyAsCustom = "Apply, and count as custom";

// What counts
constexpr Text kCustomLabel = "COUNTS AS CUSTOM";
constexpr Text kCustomScoreLabel = "SCORE IS CUSTOM";
constexpr Text kMedalCounts = "This medal counts";
constexpr Text kNoRecordsLabel = "NO RECORDS";
/// In the order of storage::Assist.
constexpr std::array<Text, 6> kAssists{"Autoplay",    "Changed rules", "Mixed difficulty",
                                       "Slowed time", "Rewind used",   "Marked in 1.0"};
constexpr Text kCustomResult = "{}  ·  custom";
constexpr Text kListedApart = "{}, so it is listed apart";
constexpr Text kCustomBest = "Custom best {}";
constexpr Text kCustomMedal = "custom";

// Levels

constexpr Text kLevelSets = "Level sets";
constexpr Text kLevelCount = "{} levels";
constexpr Text kOneLevel = "1 level";
constexpr Text kByAuthor = "by {}";
constexpr Text kLocked = "Not reached yet";
constexpr Text kWhereSetsGo = "Drop a set on the window, or put it in {}";
constexpr Text kUnreadable = "Damaged";

// Records and replays

constexpr Text kNoRecords = "Nothing yet. Play a game, and its best result will stand here.";
constexpr Text kGameLabel = "GAME";
constexpr Text kBestLabel = "BEST";
constexpr Text kMedalsLabel = "MEDALS";
constexpr Text kCustom = "Custom";
constexpr Text kCustomMeans = "Custom games had changed rules, mixed difficulty, rewind or slowed time.";
constexpr Text kCampaign = "Campaign";
constexpr Text kReplay = "Replay";
constexpr Text kPauseOrPlay = "Stop, go";
constexpr Text kSeek = "Seek";
constexpr Text kSpeed = "Speed";
constexpr Text kReplayStatus = "{} ×{}";
constexpr Text kTimeOf = "{} / {}";

// Options

constexpr Text kOn = "On";
constexpr Text kOff = "Off";
constexpr Text kPercent = "{:.0f}%";
constexpr Text kEffectsVolume = "Effects volume";
constexpr Text kMusicVolume = "Music volume";
constexpr Text kMute = "Mute";
constexpr Text kDifficulty = "Difficulty";
constexpr Text kGameSpeed = "Game speed";
constexpr Text kPaddleSpeed = "Paddle speed";
constexpr Text kTheme = "Theme";
constexpr Text kReducedMotion = "Reduced motion";
constexpr Text kLargeText = "Larger text";
constexpr Text kFullScreen = "Full screen";
constexpr Text kMouse = "Mouse steering";
constexpr Text kRumble = "Controller rumble";
constexpr Text kTurnedKeys = "Keys on a turned field";
constexpr Text kControls = "Keys and buttons";
constexpr Text kSettingsFile = "Open the settings file";
constexpr Text kSettingsFileLabel = "MUCH MORE CAN BE SET IN";
constexpr Text kControllerLabel = "CONTROLLER";
constexpr Text kPressAKey = "Press a key…";
constexpr Text kPressAButton = "Press a button…";
constexpr Text kRebind = "Rebind";
constexpr Text kResetControls = "Reset all";
constexpr Text kClashMark = "! {}";
constexpr Text kClash = "! marks a key or button that has two jobs.";

// Help

constexpr Text kKeysLabel = "KEYS";
constexpr Text kGoodLabel = "CATCH THE ROUND ONES";
constexpr Text kBadLabel = "DODGE THE POINTED ONES";
constexpr Text kMoveInPong = "Move in Pong";
constexpr Text kSecondPlayer = "Second player";
constexpr Text kPoints = "Points";
constexpr std::array<Text, 3> kTips{
    "Where the ball meets the paddle sets its angle. Steer before you serve to aim the serve.",
    "Bricks broken between two paddle hits build a combo, and a quick level earns a medal.",
    "The last bricks glow and draw the ball in. If they hold out, lightning takes them at no cost.",
};

struct BrickHelp {
    char symbol;
    Text text;
};
constexpr auto kBrickHelp = std::to_array<BrickHelp>({
    {'h', "Plain: one hit"},
    {'c', "Strong: a hit a pip"},
    {'v', "Unseen until hit"},
    {'z', "Heals if left alone"},
    {'*', "Blows up its neighbours"},
    {'!', "Grows new bricks"},
    {'#', "Needs an energy ball"},
    {'@', "Bounces at random"},
    {'E', "No ball breaks it"},
});

// Problems with files

constexpr Text kErrorLine = "minipong: error: {}\n";
constexpr Text kWarningLine = "minipong: warning: {}\n";
constexpr Text kCannotRead = "{}: cannot be read: {}";
constexpr Text kCannotWrite = "{}: cannot be written: {}";
constexpr Text kNotAFile = "it is not an ordinary file";
constexpr Text kFileTooLarge = "{}: is larger than the limit of {} MB";
constexpr Text kBadValue = "{}: {} is {}, but must be {}";
constexpr Text kFromNewerVersion = "{}: is from a newer version of MiniPong, and is left as it is";
constexpr Text kDamagedRecovered =
    "{}: was damaged, so the previous one is used; the damaged one is kept as {}";
constexpr Text kDamagedLost = "{}: was damaged, and is kept as {}";
constexpr Text kNoDataFolder = "there is no folder for your data, so records and options will not be kept";

constexpr Text kInFile = "{}: {}";
constexpr Text kNotAReplay = "{}: is no replay";
constexpr Text kDamagedReplay = "{}: is a damaged replay: {}";
constexpr Text kImpossibleValue = "it has an impossible value ({})";
constexpr Text kPartMissing = "a part is missing or of the wrong kind";
constexpr Text kPartedFromOlder = "the replay is from an older version of MiniPong, and met a fault that has "
                                  "since been fixed, so it ends at tick {}";
constexpr Text kReplayLost =
    "{}: the game is whole, but its recording is damaged, so its replay starts from here";
constexpr Text kDiverged = "the replay diverges from its recording at tick {}";
constexpr Text kWouldOverwrite = "--record {}: the file is there already, and is no replay";
constexpr Text kLevelsIgnored = "only Breakout has levels, so --level and --levels do nothing here";
constexpr Text kNoSave = "there is no saved game to resume";
constexpr Text kDamagedLeft = "{}: is damaged";

constexpr Text kAllowNumber = "a number from {} to {}";
constexpr Text kAllowWholeNumber = "a whole number from {} to {}";
constexpr Text kAllowFlag = "true or false";
constexpr Text kAllowText = "a text of up to {} bytes";
constexpr Text kAllowOneOf = "one of {}";
constexpr Text kAllowRange = "{}, or {{min, max}} with min not above max";
constexpr Text kAllowPair = "{}, or {{x, y}}";
constexpr Text kAllowXAndY = "{x, y}";
constexpr Text kAllowRectangle = "{x, y, width, height}";
constexpr Text kAllowBall = "an object with any of r, pos, vel, speed and angle";
constexpr Text kAllowList = "a list of up to {} items, each {}";
constexpr Text kAllowOneOrMore = "{}, or a list of up to {}";
constexpr Text kAllowColour = "a CSS colour such as #f80, rgb(255, 128, 0), hsl(30, 100%, 50%) or orange";
constexpr Text kAllowFont = "a CSS font such as bold 20px Inter";
constexpr Text kAllowKey = "a key such as ArrowLeft, Space or a";
constexpr Text kAllowNamedFiles = "an object of names and files";
constexpr Text kAllowSection = "a section between { and }";

constexpr Text kAtLine = "{}: line {}: {}";
constexpr Text kInLevel = "{}: level {}";
constexpr Text kNoLevels = "{}: is no level set: it needs \"levels\", a list of at least one level";
constexpr Text kNoBricks = "{}: needs \"bricks\", a list of at least one row";
constexpr Text kUnknownSymbol = "{}: {}, row {}, column {}: an unknown symbol in {}";
constexpr Text kRowOutside = "{}: {}, row {}: goes beyond the limit of {} columns and {} rows";
constexpr Text kSetEndsEarly = "the file ends in the middle of a level, where {} should follow";
constexpr Text kSetKeyword = "this line should start with \"{}\"";
constexpr Text kSetShortRow = "this row has {} cells, but needs {}";
constexpr Text kSetUnknownBrick = "\"{}\" is no brick, so its cell is empty";
constexpr Text kSetRow = "a row";
constexpr Text kSetAuthor = "the author";
constexpr Text kSetTitle = "the title";
constexpr Text kNoSuchLevel = "--level {}: {} has levels 1 to {}";

constexpr Text kStandardInput = "standard input";
constexpr Text kTheInput = "the input";
constexpr Text kInputLine = "standard input, line {}";
constexpr Text kInputTooLong = "{}: is longer than the limit of {} bytes";
constexpr Text kInputNotJson = "{}: {} is not JSON such as {{\"move\": 1}}";
constexpr Text kAllowInputs = "an object, or a list of one for each person, of whom there are {}";
constexpr Text kFolderHolds = "{}: games in progress: {}; records: {}\n";

// The program

constexpr Text kWindowTitle = "MiniPong";

} // namespace minipong::text

/// The level editor.
namespace minipong::text::editor {

// Choosing a set

constexpr Text kNewSet = "New set";
constexpr Text kNewSetName = "My levels";
constexpr Text kCopyName = "{} copy";
constexpr Text kNumberedName = "{} {}";
constexpr Text kUnsaved = "Unsaved";
constexpr Text kOpen = "Open";
constexpr Text kNewSetBlurb = "Start with one empty level.";
constexpr Text kDraftBlurb = "This work was never saved. Open it to get it back.";
constexpr Text kOwnSetBlurb = "One of your own sets.";
constexpr Text kCopyBlurb = "Opens as a copy. The original stays as it is.";

// Buttons and hints

constexpr Text kBrush = "Brush";
constexpr Text kRectangle = "Rectangle";
constexpr Text kErase = "Erase";
constexpr Text kPick = "Pick";
constexpr Text kMirror = "Mirror";
constexpr Text kUndo = "Undo";
constexpr Text kRedo = "Redo";
constexpr Text kDetails = "Name, size";
constexpr Text kCheck = "Check";
constexpr Text kSave = "Save";
constexpr Text kPreviousLevel = "Previous";
constexpr Text kNextLevel = "Next";
constexpr Text kAddLevel = "Add level";
constexpr Text kDuplicateLevel = "Duplicate";
constexpr Text kMoveEarlier = "Earlier";
constexpr Text kMoveLater = "Later";
constexpr Text kDeleteLevel = "Delete";
constexpr Text kPaint = "Paint";
constexpr Text kCorner = "Corner";
constexpr Text kPalette = "Palette";
constexpr Text kBackToGrid = "Back to the grid";
constexpr Text kShiftLevel = "Slide all: Shift +";
constexpr Text kArrowKeys = "← ↑ ↓ →";
constexpr Text kSpaceKey = "Space";
constexpr Text kTabKey = "Tab";
constexpr Text kDeleteKey = "Del";
constexpr Text kMouseTip = "Click or drag to paint. The right button erases.";
constexpr Text kUnsavedChanges = "Unsaved changes";
constexpr Text kGridSize = "{} × {}";

// The palette

constexpr Text kColoursLabel = "PLAIN BRICKS";
constexpr Text kSpecialLabel = "SPECIAL BRICKS";
constexpr Text kGrownLabel = "GROWN BRICKS";
constexpr Text kPickupsLabel = "PICKUPS";
constexpr Text kColourNumber = "Colour {}";

struct BrickWords {
    Text name; ///< {0} is the colour, {1} the number of hits.
    Text blurb;
};

/// In the order of game::BrickKind.
constexpr auto kBricks = std::to_array<BrickWords>({
    {"Empty", ""},
    {"{0}", "Breaks at one hit."},
    {"{0}, grown", "Same points at any difficulty."},
    {"Strong {1}", "Takes a hit for each pip."},
    {"Invisible", "Unseen until it is hit."},
    {"Healing {1}", "Heals if it is left alone."},
    {"Explosive", "Blows up its neighbours."},
    {"Growing", "Grows new bricks when it breaks."},
    {"Wall", "Only an energy ball breaks it."},
    {"Chaos wall", "A wall that bounces at random."},
    {"Bedrock", "No ball breaks it."},
});
constexpr Text kGoodPickup = "A good pickup. Falls from its brick.";
constexpr Text kBadPickup = "A bad pickup. Falls from its brick.";

// Name and size

constexpr Text kDetailsHeading = "Name and size";
constexpr Text kSetTitle = "Set title";
constexpr Text kLevelTitle = "Level title";
constexpr Text kAuthor = "Author";
constexpr Text kHint = "Hint";
constexpr Text kColumns = "Columns";
constexpr Text kRows = "Rows";
constexpr Text kGoldTime = "Gold time";
constexpr Text kEstimated = "{} (estimate)";
constexpr Text kClear = "Clear";
constexpr Text kBricksCut = "Bricks cut off at this size: {}";

// The check

constexpr Text kChecking = "Checking…";
constexpr Text kComputerPlays = "The computer plays game {} of {}";
constexpr Text kCheckHeading = "Level check";
constexpr Text kNothingToBreak = "There is nothing to break yet.";
constexpr Text kPaintSomething = "Paint a brick that is not a wall.";
constexpr Text kSealed = "Bricks sealed in by walls: {}";
constexpr Text kComputerTook = "The computer took {}";
constexpr Text kComputerRange = "Its {} games took from {} to {}.";
constexpr Text kComputerGaveUp = "The computer gave up after {}";
constexpr Text kGoldIsNow = "Gold is now at {}.";
constexpr Text kUseGoldTime = "Set gold to {}";
constexpr Text kClose = "Close";
constexpr Text kCancel = "Cancel";

// Test play

constexpr Text kBackToEditor = "Back to the editor";
constexpr Text kEditorHint = "Editor";

// Files

constexpr Text kSavedAs = "Saved as {}";
constexpr Text kOpenedAsCopy = "This is a copy. The original stays as it is.";
constexpr Text kLevelDeleted = "Level deleted. Ctrl+Z brings it back.";
constexpr Text kSaveBeforeDrop = "Save your changes before you drop a file on the window.";
constexpr Text kSaveFirst = "Save changes?";
constexpr Text kSaveAndLeave = "Save and leave";
constexpr Text kLeaveUnsaved = "Leave without saving";
constexpr Text kKeepEditing = "Keep editing";
constexpr Text kDraftFound = "Unsaved work";
constexpr Text kDraftExplained = "The editor closed before this was saved.";
constexpr Text kRestore = "Restore it";
constexpr Text kDiscard = "Throw it away";
constexpr Text kChangedElsewhere = "{}: was changed by something else, and is left as it is";
constexpr Text kSavedInstead = "{}; your work is saved as {}";
constexpr Text kNotListed = "{}: is saved, but cannot be added to your level sets: {}";
constexpr Text kSetTooLarge = "{}: cannot be written: the set is larger than the limit of {} MB";

} // namespace minipong::text::editor
