#pragma once

#include "minipong/gui/hud.hpp"
#include "minipong/render/field_view.hpp"
#include "minipong/storage/named_set.hpp"
#include "minipong/storage/play_log.hpp"

namespace minipong::play {

/// Where the field stands during play.
render::Camera playCamera(const gui::PageLayout& layout, const game::World& world, const settings::Look& look,
                          double fraction = 1);

/// What is shown with a game, beside its world.
struct PlayNotes {
    gui::HudHints hints{};
    std::int64_t best = 0;
    storage::Standing standing{};
};

/// One whole frame of play: the page, the field and the panels.
void drawPlay(const gui::Page& page, render::FieldView& field, const render::Frame& frame,
              const content::LevelSet& set, const PlayNotes& notes);

} // namespace minipong::play
