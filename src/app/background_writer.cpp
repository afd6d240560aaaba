#include "minipong/app/background_writer.hpp"

namespace minipong::app {

void BackgroundWriter::start(Job job) {
    wait();
    job_ = std::async(std::launch::async, [work = std::move(job)] {
        data::Problems problems;
        work(problems);
        return problems;
    });
}

void BackgroundWriter::collect() {
    if (job_.valid() && job_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        wait();
    }
}

void BackgroundWriter::wait() {
    if (!job_.valid()) {
        return;
    }
    const data::Problems problems = job_.get();
    wentWell_ = problems.all().empty();
    data::Problems news;
    for (const data::Problem& problem : problems.all()) {
        if (std::ranges::count(told_, problem) == 0) {
            told_.push_back(problem);
            news.add(problem);
        }
    }
    notices_->add(news);
}

} // namespace minipong::app
