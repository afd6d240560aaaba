#pragma once

#include "minipong/storage/records.hpp"
#include "minipong/storage/saves.hpp"

namespace minipong::storage {

/// Release 1.0 knew a level set by its file's name alone. A game that it saved has the levels themselves, and
/// so settles whose records those are.
void enrolSetsOfOldSaves(Records& records, const Saves& saves);

} // namespace minipong::storage
