#pragma once

#include "minipong/app/game_choice.hpp"
#include "minipong/app/hints.hpp"
#include "minipong/render/field_view.hpp"
#include "minipong/storage/play_log.hpp"

namespace minipong::play {

/// Where the field stands during play.
render::Camera playCamera(physics::Vec2 windowPixels, const game::World& world, const settings::Look& look,
                          double fraction = 1);

/// One whole frame of play: the page, the field and the panels.
void drawPlay(render::Canvas& canvas, render::FieldView& field, const render::Frame& frame,
              const storage::NamedSet& levels, const settings::Settings& settings, const app::Hints& hints,
              std::int64_t best, const storage::Standing& standing = {});

} // namespace minipong::play
