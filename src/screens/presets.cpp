#include "minipong/screens/presets.hpp"

#include <algorithm>
#include <array>

namespace minipong::screens {
namespace {

struct PresetWords {
    std::string_view file;
    Phrase name;
    Phrase blurb;
};

constexpr auto kPresetWords = std::to_array<PresetWords>({
    {"classic-breakout", Phrase("Classic Breakout"),
     Phrase("Plain rows of bricks, a ball that ploughs through them, and a point for everything.")},
    {"psycho-breakout", Phrase("PsychoBreakout"), Phrase("Breakout on a field that turns.")},
    {"racket", Phrase("Racket"), Phrase("A floating paddle that can be hit from any side, in a closed box.")},
    {"tilt", Phrase("Tilt"), Phrase("A paddle that coasts, tilts, and drags the ball along.")},
    {"tutorial", Phrase("One ball"), Phrase("A flat green ball in a grey box, where it all began.")},
    {"twenty-balls", Phrase("Twenty balls"), Phrase("A sandbox in colour.")},
});

} // namespace

Preset presetAt(const Path& file) {
    const auto* words = std::ranges::find(kPresetWords, file.stem().string(), &PresetWords::file);
    return words == kPresetWords.end() ? Preset{file, file.stem().string()}
                                       : Preset{file, words->name, words->blurb};
}

Text presetNameOf(const std::string& settingsFile) {
    const Path file = pathOf(settingsFile);
    return file.parent_path().filename() == "presets" ? presetAt(file).name : Text();
}

} // namespace minipong::screens
