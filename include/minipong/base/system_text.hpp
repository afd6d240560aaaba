#pragma once

#include "minipong/base/text.hpp"

/// What the game says about the machine, about pictures and sounds, and in a terminal.
namespace minipong::text {

constexpr Text kCannotOpen = "{}: no program could be started for it; open it in any text editor";
constexpr Text kReadOnly = "it is read-only";
constexpr Text kStrayDataCopied =
    "an earlier version kept your data in {}; what {} lacked has been copied there";
constexpr Text kStrayDataNotCopied =
    "an earlier version kept your data in {}, which cannot be copied to {}: {}";
constexpr Text kPictureTooLarge = "it has {} by {} pixels, and the limit is {} million in all";
constexpr Text kNotAPicture = "it is damaged, or not a picture such as PNG, JPEG or SVG";
constexpr Text kNotASound = "it is damaged, or not a sound such as WAV, OGG or MP3";
constexpr Text kEffectTooLong = "it lasts {:.0f} seconds, and the limit for an effect is {}";
constexpr Text kLengthUnknown = "its length cannot be told; use a WAV, OGG or MP3 file";
constexpr Text kImageUnreadable = "view.ball.image: cannot read \"{}\" ({}), so the ball keeps its colour";
constexpr Text kSoundUnreadable = "sound.{}: cannot play \"{}\": {}";
constexpr Text kNoDisplay = "there is no display to open a window on; \"minipong simulate\" needs none";
constexpr Text kCannotStart = "cannot {}: {}";
constexpr Text kAssetsMissing =
    "cannot find the folder \"assets\" in {}; unpack the whole archive, and start the game from there";
constexpr Text kSettingsAreFine = "{}: valid settings\n";
constexpr Text kSettingsHaveWarnings = "{}: settings that can be used, but see the warnings\n";
constexpr Text kReplayIsFine = "{}: a valid replay, {} long\n";
constexpr Text kSetIsFine = "{}: a valid level set, {}\n";
constexpr Text kSetHasWarnings = "{}: a level set that can be played, {}, but see the warnings\n";

} // namespace minipong::text
