#include "minipong/app/notices.hpp"

#include "minipong/app/report.hpp"
#include "minipong/gui/banner.hpp"

#include <utility>

namespace minipong::app {
namespace {

constexpr double kFreshSeconds = 14;

} // namespace

void Notices::add(const Problems& problems) {
    for (const Problem& problem : problems.all()) {
        announce(problem);
    }
}

void Notices::setStanding(const Problems& problems) {
    for (const Problem& old : standing_) {
        if (!std::ranges::contains(problems.all(), old)) {
            std::erase(fresh_, old);
            changed_ = true;
        }
    }
    for (const Problem& problem : problems.all()) {
        if (!std::ranges::contains(standing_, problem)) {
            announce(problem);
        }
    }
    standing_ = problems.all();
}

bool Notices::advance(double seconds) {
    freshFor_ -= seconds;
    if (freshFor_ < 0 && !fresh_.empty()) {
        fresh_.clear();
        changed_ = true;
    }
    return std::exchange(changed_, false);
}

gui::Widget Notices::banner(const gui::Page& page) const {
    if (!fresh_.empty()) {
        return gui::banner(page, fresh_, false);
    }
    const auto error = std::ranges::find(standing_, Severity::error, &Problem::severity);
    return error != standing_.end() ? gui::banner(page, {*error}, true) : gui::Widget();
}

void Notices::announce(const Problem& problem) {
    if (!std::ranges::contains(fresh_, problem)) {
        printProblem(problem);
        // Errors stand before warnings, since only the first few are shown.
        fresh_.insert(std::ranges::upper_bound(fresh_, problem.severity, std::greater{}, &Problem::severity),
                      problem);
    }
    freshFor_ = kFreshSeconds;
    changed_ = true;
}

} // namespace minipong::app
