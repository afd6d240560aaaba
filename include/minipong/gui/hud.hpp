#pragma once

#include "minipong/gui/readouts.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/render/camera.hpp"

/// What is written around and over the field during play. It stays upright when the field turns.
namespace minipong::gui {

/// The margin below the field, which holds a word on the state of the game.
inline constexpr double kStatusHeight = 36;

/// How a field shares the page with its panels: between them, or in a tall window under and over them.
struct PlayLayout {
    PlayLayout(const PageLayout& page, const settings::Look& look, const game::Rules& rules);

    bool isStacked = false;
    double panelWidth = 0;
    Rect field; ///< What it may take at any angle.
};

struct HudHints {
    std::vector<Hint> beside{}; ///< Always there.
    std::vector<Hint> serve{};  ///< On the field while a serve is awaited.
};

void drawHud(const Page& page, const game::World& world, const HudNotes& notes, const HudHints& hints);

Rect statusArea(const PageLayout& layout);
void drawStatus(const Page& page, const Text& words);
void drawCountdown(const Page& page, int beat);

} // namespace minipong::gui
