#pragma once

#include "minipong/app/game_choice.hpp"
#include "minipong/app/hints.hpp"
#include "minipong/storage/conduct.hpp"
#include "minipong/view/field_view.hpp"

namespace minipong::app {

/// Paints in the colours of the world that the present level belongs to.
view::Painter painterFor(view::Canvas& canvas, const data::Look& look, const data::LevelSet& set,
                         const game::World& world);

/// Where the field stands during play.
view::Camera playCamera(physics::Vec2 windowPixels, const game::World& world, const data::Look& look,
                        double fraction = 1);

/// One whole frame of play: the page, the field and the panels.
void drawPlay(view::Canvas& canvas, view::FieldView& field, const view::Moment& moment,
              const NamedSet& levels, const data::Settings& settings, const Hints& hints, std::int64_t best,
              const storage::Standing& standing = {});

} // namespace minipong::app
