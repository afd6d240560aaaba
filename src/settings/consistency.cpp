#include "minipong/settings/consistency.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/game/room.hpp"

#include <fmt/format.h>

namespace minipong::settings {
namespace {

constexpr double kMaxGeneratedBricks = 40'000;

/// Adds problems, each with the place of the value that it is about.
class Reporter {
public:
    Reporter(Problems& problems, const Citer& cite) : problems_(&problems), cite_(&cite) {}

    void warn(const std::string& path, const Text& cause) { problems_->warn(message(path, cause)); }
    void fail(const std::string& path, const Text& cause) { problems_->fail(message(path, cause)); }

private:
    Text message(const std::string& path, const Text& cause) const {
        return *cite_ && !problems_->isFull() ? (*cite_)(path).message(cause) : cause;
    }

    Problems* problems_;
    const Citer* cite_;
};

double largest(const std::optional<game::VelocityComponent>& component) {
    return component ? std::max(std::abs(component->size.min), std::abs(component->size.max)) : 0;
}

void fitBall(game::BallStart& ball, const std::string& path, game::Vec2 field, Reporter& report) {
    if (2 * ball.radius > std::min(field.x, field.y)) {
        report.fail(path + ".r",
                    tr("{ball}.r is {radius}, so the ball is wider than the field of {width} by {height}",
                       path, ball.radius, field.x, field.y));
        ball.radius = game::BallStart{}.radius;
    }
    if (length(game::Vec2{largest(ball.vx), largest(ball.vy)}) > game::kMaxSpeed) {
        report.fail(path + ".vel",
                    tr("{ball}.vel: x and y together are faster than the limit of {limit} px/s", path,
                       grouped(game::kMaxSpeed)));
    }
}

bool standsStill(const game::BallStart& ball) {
    return ball.hasVelocity() ? largest(ball.vx) == 0 && largest(ball.vy) == 0 : ball.speed.max == 0;
}

void leaveRoom(game::Rules& rules, Reporter& report) {
    double radius = rules.ball.start.radius;
    for (const game::BallStart& ball : rules.ball.list) {
        radius = std::max(radius, ball.radius);
    }
    game::World box(rules);
    refreshDerived(box);
    if (!freePlaceFor(box, {rules.field / 2, radius})) {
        report.fail("model.obstacles",
                    tr("model.obstacles leave no room for a ball of radius {radius}", radius));
        rules.obstacles.clear();
    }
}

void fitBricks(game::Rules& rules, Reporter& report) {
    const game::GeneratedBricks& bricks = rules.generated;
    const double bottom =
        bricks.top + bricks.rows * (bricks.brickSize.y + bricks.gap) + 2 * rules.ball.start.radius;
    if (bottom > game::makePaddle(rules, game::Side::bottom).bounds().y) {
        report.fail("model.bricks.rows",
                    tr("model.bricks.rows is {rows}, so the wall reaches down to the paddle", bricks.rows));
        rules.generated.rows = 0;
    } else if (bricks.rows * rules.field.x / (bricks.brickSize.x + bricks.gap) > kMaxGeneratedBricks) {
        report.fail("model.bricks.rows", tr("model.bricks makes more than the limit of {limit} bricks",
                                            grouped(kMaxGeneratedBricks)));
        rules.generated.rows = 0;
    }
}

void findObstaclesOutside(const game::Rules& rules, Reporter& report) {
    const game::Vec2 field = rules.field;
    const auto isOutside = [field](const game::Rect& box) {
        return box.right() <= 0 || box.bottom() <= 0 || box.x >= field.x || box.y >= field.y;
    };
    const auto first = std::ranges::find_if(rules.obstacles, isOutside);
    if (first == rules.obstacles.end()) {
        return;
    }
    const std::string path = fmt::format("model.obstacles[{}]", first - rules.obstacles.begin());
    const std::ptrdiff_t others = std::count_if(first + 1, rules.obstacles.end(), isOutside);
    report.warn(path,
                others == 0
                    ? tr("{obstacle} lies outside the field of {width} by {height}, so it cannot be seen",
                         path, field.x, field.y)
                    : tr("{obstacle} and {others} more lie outside the field of {width} by {height}, so they "
                         "cannot be seen",
                         path, others, field.x, field.y));
}

/// In "C:\temp\new.png" both backslashes start valid escapes, so the parser has no complaint.
void reportMissing(const std::string& path, const std::string& file, const Text& cause, Reporter& report) {
    report.warn(path, std::ranges::any_of(file, isControl)
                          ? tr("{key}: cannot find the file, since a backslash (\\) and the letter after it "
                               "are read as a tab, a new line or the like; in a path, write / in its place",
                               path)
                          : cause);
}

void findFiles(Settings& settings, Reporter& report) {
    Look& look = settings.look;
    if (const std::string& file = ballImageFile(look);
        look.ballStyle == BallStyle::image && !findFile(settings, file)) {
        reportMissing(look.images.contains(look.ballImage) ? "images" : "view.ball.image", file,
                      tr("view.ball.image: cannot find \"{file}\", so the ball keeps its colour", file),
                      report);
        look.ballStyle = BallStyle::flat;
    }
    for (const Sound sound : allOf<Sound>()) {
        const std::string& file = settings.sound.files[sound];
        if (!file.empty() && !findFile(settings, file)) {
            reportMissing(fmt::format("sound.{}", nameOf(sound)), file,
                          tr("sound.{sound}: cannot find \"{file}\", so the game's own sound plays",
                             nameOf(sound), file),
                          report);
        }
    }
}

} // namespace

void makeConsistent(Settings& settings, Problems& problems, const Citer& cite) {
    Reporter report(problems, cite);
    game::Rules& rules = settings.rules;
    fitBall(rules.ball.start, "model.ball", rules.field, report);
    for (std::size_t index = 0; index < rules.ball.list.size(); ++index) {
        fitBall(rules.ball.list[index], fmt::format("model.balls[{}]", index), rules.field, report);
    }
    if (rules.mode->hasPlayers() && rules.ball.list.empty() && standsStill(rules.ball.start)) {
        report.warn(rules.ball.start.hasVelocity() ? "model.ball.vel" : "model.ball.speed",
                    tr("model.ball has a speed of 0, so a serve leaves it where it is"));
    }
    if (!rules.obstacles.empty()) {
        findObstaclesOutside(rules, report);
        leaveRoom(rules, report);
    }
    if (generatesBricks(rules)) {
        fitBricks(rules, report);
    }
    findFiles(settings, report);
}

} // namespace minipong::settings
