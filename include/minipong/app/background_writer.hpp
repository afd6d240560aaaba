#pragma once

#include "minipong/app/notices.hpp"

#include <functional>
#include <future>

namespace minipong::app {

/// Writes files on another thread, one job at a time, so that no frame waits for the disk.
class BackgroundWriter {
public:
    /// A job must own all that it uses.
    using Job = std::function<void(data::Problems&)>;

    explicit BackgroundWriter(Notices& notices) : notices_(&notices) {}

    /// Waits for the job before it, if that is still running.
    void start(Job job);

    bool isBusy() const { return job_.valid(); }

    /// If the job has finished, passes on what went wrong in it.
    void collect();

    void wait();

    /// Whether the last job that has been waited for had no problems.
    bool wentWell() const { return wentWell_; }

private:
    Notices* notices_;
    std::future<data::Problems> job_;
    bool wentWell_ = true;
    std::vector<data::Problem> told_; ///< A full disk is reported once, not with every autosave.
};

} // namespace minipong::app
