#pragma once

#include "minipong/app/notices.hpp"

#include <functional>
#include <future>

namespace minipong::app {

/// Writes files on another thread, so that no frame waits for the disk. A job that fails is tried again every
/// few seconds and at the very end, until it succeeds or a newer one takes its place.
class BackgroundWriter {
public:
    /// Returns whether it succeeded. A job must own all that it uses.
    using Job = std::function<bool(Problems&)>;

    explicit BackgroundWriter(Notices& notices) : notices_(&notices) {}
    ~BackgroundWriter();
    BackgroundWriter(const BackgroundWriter&) = delete;
    BackgroundWriter& operator=(const BackgroundWriter&) = delete;

    /// Jobs run in order. `target` stands for what the job writes, and is only compared.
    void add(const void* target, Job job);

    /// Starts the jobs that have been added, once those before them are done.
    void start();

    bool isBusy() const { return running_.valid(); }

    /// Call each frame. Passes on what went wrong, and tries it again in time.
    void collect(double seconds);
    void wait();

private:
    using Jobs = std::vector<std::pair<const void*, Job>>;

    struct Outcome {
        Jobs failed;
        Problems problems;
    };

    Notices* notices_;
    Jobs waiting_;
    std::future<Outcome> running_;
    double sinceStart_ = 0;     ///< Seconds.
    std::vector<Problem> told_; ///< A full disk is reported once, not with every try.
};

} // namespace minipong::app
