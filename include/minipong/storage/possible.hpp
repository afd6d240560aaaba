#pragma once

#include "minipong/base/problems.hpp"

namespace minipong::storage {

/// Refuses a save or a replay whose `part` holds what no game could have stored.
inline void requirePossible(bool isPossible, std::string_view part) {
    if (!isPossible) {
        throw Error(tr("it has an impossible value ({part})", part));
    }
}

} // namespace minipong::storage
