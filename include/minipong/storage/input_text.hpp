#pragma once

#include "minipong/timeline/recording.hpp"

#include <string>

// A mouse gives a quarter of a million inputs an hour, which as JSON lists would take ten times as long to
// read and write. So they are one text: a comma ends each entry, and spaces part its numbers. Those are the
// ticks since the entry before, each player's input, the change of balls and autoplay, without zeros at the
// end.

namespace minipong::storage {

using Inputs = std::vector<timeline::At<game::Input>>;

std::string inputsToText(const Inputs& inputs);

/// Throws Error if the text is damaged, or has an input after `end`.
Inputs inputsFromText(std::string_view entries, game::Tick end);

} // namespace minipong::storage
