#pragma once

#include "minipong/game/world.hpp"
#include "minipong/gui/page.hpp"
#include "minipong/render/camera.hpp"

/// What is written beside and over the field during play. It stays upright when the field turns.
namespace minipong::gui {

/// What the panels show that the world does not know.
struct HudNotes {
    std::int64_t best = 0;
    std::string notCounted{}; ///< A label for a score that is no standard record, and why not.
    std::string cause{};
    std::string stillCounts{};
    std::string chapter{};
    std::vector<Hint> sideHints{};  ///< Always there.
    std::vector<Hint> serveHints{}; ///< On the field while a serve is awaited.
};

/// The pixels that the field may take.
Rect playArea(const PageLayout& layout, const settings::Look& look);

void drawHud(const Page& page, const game::World& world, const render::Camera& camera, const HudNotes& notes);

} // namespace minipong::gui
