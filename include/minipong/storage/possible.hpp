#pragma once

#include "minipong/base/text.hpp"

#include <stdexcept>

namespace minipong::storage {

/// Refuses a save or a replay whose `part` holds what no game could have stored.
inline void requirePossible(bool isPossible, std::string_view part) {
    if (!isPossible) {
        throw std::invalid_argument(fmt::format(text::kImpossibleValue, part));
    }
}

} // namespace minipong::storage
