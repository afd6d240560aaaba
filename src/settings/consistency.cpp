#include "minipong/settings/consistency.hpp"

#include "minipong/base/settings_text.hpp"
#include "minipong/base/strings.hpp"
#include "minipong/game/room.hpp"

namespace minipong::settings {
namespace {

constexpr double kMaxGeneratedBricks = 40'000;

/// Adds problems, each with the place of the value that it is about.
class Reporter {
public:
    Reporter(Problems& problems, const Citer& cite) : problems_(&problems), cite_(&cite) {}

    void warn(const std::string& path, const std::string& cause) { problems_->warn(message(path, cause)); }
    void fail(const std::string& path, const std::string& cause) { problems_->fail(message(path, cause)); }

private:
    std::string message(const std::string& path, const std::string& cause) const {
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
        report.fail(path + ".r", fmt::format(text::kBallTooBig, path, ball.radius, field.x, field.y));
        ball.radius = game::BallStart{}.radius;
    }
    if (length(game::Vec2{largest(ball.vx), largest(ball.vy)}) > game::kMaxSpeed) {
        report.fail(path + ".vel",
                    fmt::format(text::kBallTooFast, path, text::grouped(fmt::format("{}", game::kMaxSpeed))));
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
        report.fail("model.obstacles", fmt::format(text::kNoRoom, radius));
        rules.obstacles.clear();
    }
}

void fitWall(game::Rules& rules, Reporter& report) {
    const game::GeneratedBricks& wall = rules.generated;
    const double bottom = wall.top + wall.rows * (wall.brickSize.y + wall.gap) + 2 * rules.ball.start.radius;
    if (bottom > game::makePaddle(rules, game::Side::bottom).bounds().y) {
        report.fail("model.bricks.rows", fmt::format(text::kWallTooTall, wall.rows));
        rules.generated.rows = 0;
    } else if (wall.rows * rules.field.x / (wall.brickSize.x + wall.gap) > kMaxGeneratedBricks) {
        report.fail("model.bricks.rows",
                    fmt::format(text::kWallTooFine, text::grouped(fmt::format("{}", kMaxGeneratedBricks))));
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
    report.warn(path, others == 0 ? fmt::format(text::kObstacleOutside, path, field.x, field.y)
                                  : fmt::format(text::kObstaclesOutside, path, others, field.x, field.y));
}

/// In "C:\temp\new.png" both backslashes start valid escapes, so the parser has no complaint.
void reportMissing(const std::string& path, const std::string& file, const std::string& cause,
                   Reporter& report) {
    report.warn(path, std::ranges::any_of(file, isControl) ? fmt::format(text::kEscapeInPath, path) : cause);
}

void findFiles(Settings& settings, Reporter& report) {
    Look& look = settings.look;
    if (const std::string& file = ballImageFile(look);
        look.ballStyle == BallStyle::image && !findFile(settings, file)) {
        reportMissing(look.images.contains(look.ballImage) ? "images" : "view.ball.image", file,
                      fmt::format(text::kImageMissing, file), report);
        look.ballStyle = BallStyle::flat;
    }
    for (const Sound sound : allOf<Sound>()) {
        const std::string& file = settings.sound.files[sound];
        if (!file.empty() && !findFile(settings, file)) {
            reportMissing(fmt::format("sound.{}", nameOf(sound)), file,
                          fmt::format(text::kSoundMissing, nameOf(sound), file), report);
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
    if (rules.mode != game::Mode::sandbox && rules.ball.list.empty() && standsStill(rules.ball.start)) {
        report.warn(rules.ball.start.hasVelocity() ? "model.ball.vel" : "model.ball.speed",
                    text::kBallStandsStill);
    }
    if (!rules.obstacles.empty()) {
        findObstaclesOutside(rules, report);
        leaveRoom(rules, report);
    }
    if (rules.mode == game::Mode::breakout && rules.generated.rows > 0) {
        fitWall(rules, report);
    }
    findFiles(settings, report);
}

} // namespace minipong::settings
