#include "minipong/game/mode.hpp"

namespace minipong::game {

std::vector<Mode> allModes() {
    std::vector<Mode> modes;
    modes.reserve(kModes.size());
    for (const ModeType* type : kModes) {
        modes.emplace_back(*type);
    }
    std::ranges::stable_partition(modes, [](Mode mode) { return mode->hasBricks; });
    return modes;
}

} // namespace minipong::game
