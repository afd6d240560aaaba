#include "minipong/gui/fire_guard.hpp"

#include <algorithm>

namespace minipong::gui {
namespace {

constexpr double kReadingSeconds = 1;
constexpr double kPauseSeconds = 0.5;
constexpr double kLongestSeconds = 3;

} // namespace

void FireGuard::raise(double delay) {
    left_ = delay + kReadingSeconds;
    mostLeft_ = delay + kLongestSeconds;
}

void FireGuard::advance(double seconds) {
    left_ -= seconds;
    mostLeft_ -= seconds;
}

bool FireGuard::stops() {
    if (!isUp()) {
        return false;
    }
    left_ = std::min(std::max(left_, kPauseSeconds), mostLeft_);
    return true;
}

} // namespace minipong::gui
