#include "minipong/app/background_writer.hpp"

#include <utility>

namespace minipong::app {

BackgroundWriter::~BackgroundWriter() {
    start();
    wait();
}

void BackgroundWriter::add(const void* target, Job job) {
    wait();
    std::erase_if(waiting_, [target](const auto& older) { return older.first == target; });
    waiting_.emplace_back(target, std::move(job));
}

void BackgroundWriter::start() {
    wait();
    sinceStart_ = 0;
    if (waiting_.empty()) {
        return;
    }
    running_ = std::async(std::launch::async, [jobs = std::exchange(waiting_, {})]() mutable {
        Outcome outcome;
        for (auto& job : jobs) {
            if (!job.second(outcome.problems)) {
                outcome.failed.push_back(std::move(job));
            }
        }
        return outcome;
    });
}

void BackgroundWriter::collect(double seconds) {
    constexpr double kRetrySeconds = 3;
    sinceStart_ += seconds;
    if (isBusy() && running_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        wait();
    }
    if (!isBusy() && sinceStart_ >= kRetrySeconds) {
        start();
    }
}

void BackgroundWriter::wait() {
    if (!isBusy()) {
        return;
    }
    Outcome outcome = running_.get();
    waiting_ = std::move(outcome.failed);
    Problems news;
    for (const Problem& problem : outcome.problems.all()) {
        if (!std::ranges::contains(told_, problem)) {
            told_.push_back(problem);
            news.add(problem);
        }
    }
    notices_->add(news);
}

} // namespace minipong::app
