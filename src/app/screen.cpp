#include "minipong/app/screen.hpp"

namespace minipong::app {

bool ScreenStack::settle() {
    const bool changes = keep_ < screens_.size() || !incoming_.empty();
    while (screens_.size() > keep_) {
        top().onLeave();
        screens_.pop_back();
    }
    std::ranges::move(incoming_, std::back_inserter(screens_));
    incoming_.clear();
    keep_ = kAll;
    return changes;
}

} // namespace minipong::app
