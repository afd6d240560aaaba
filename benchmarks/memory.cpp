// Watches the heap while the real game runs for an hour of game time. Run it through
// "scripts/benchmark memory".

#include "support/desk.hpp"

#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>

namespace {

using namespace minipong;

constexpr int kQuarters = 4;
constexpr int kSecondsAQuarter = 15 * 60;

double heapMegabytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1U << 20U);
}

void watch(const char* name, cli::Arguments arguments) {
    const test::Scratch data;
    arguments.assignments = {"window.width=1280", "window.height=720", "game.lives=0",
                             "game.pointsToWin=999"};
    arguments.autoplay = true;
    test::Desk desk(data.folder(), arguments);
    fmt::print("| {} |", name);
    for (int quarter = 0; quarter < kQuarters; ++quarter) {
        double most = 0;
        for (int second = 0; second < kSecondsAQuarter; ++second) {
            desk.wait(1, 10);
            desk.context().writer.wait();
            most = std::max(most, heapMegabytes());
        }
        fmt::print(" {:.1f} |", most);
    }
    fmt::print("\n");
}

} // namespace

int main() try {
    fmt::print("| Most MB of heap, in minutes | 0 to 15 | 15 to 30 | 30 to 45 | 45 to 60 |\n"
               "| --- | --- | --- | --- | --- |\n");
    watch("Title", {});
    watch("Breakout", {.levels = "/usr/share/games/lbreakout2/levels/AllNighter"});
    watch("PsychoPong", {.mode = "psychopong"});
    watch("Sandbox", {.mode = "sandbox"});
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
