#pragma once

#include "minipong/data/text.hpp"

/// The words of the level editor.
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
constexpr std::array<Text, game::kBrickColours> kColours{"Red",  "Orange", "Yellow", "Green",
                                                         "Blue", "Violet", "Pink",   "Turquoise"};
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
