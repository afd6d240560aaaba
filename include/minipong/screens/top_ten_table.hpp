#pragma once

#include "minipong/app/context.hpp"

namespace minipong::screens {

/// All ten rows, filled or not. That of the `marked` game stands out.
gui::Widget topTenTable(const gui::Page& page, game::Mode mode, const storage::TopTen& best,
                        std::optional<storage::Time> marked = {});

/// Asks who played a game that stands in that list.
std::unique_ptr<app::Screen> nameScreen(app::Context& context, game::Mode mode, const storage::TopTen& best,
                                        storage::Time game);

} // namespace minipong::screens
