#include "minipong/data/consistency.hpp"

#include "minipong/data/settings_text.hpp"
#include "minipong/game/room.hpp"

namespace minipong::data {
namespace {

constexpr double kMaxGeneratedBricks = 40'000;

double largest(const std::optional<game::VelocityComponent>& component) {
    return component ? std::max(std::abs(component->size.min), std::abs(component->size.max)) : 0;
}

void fitBall(game::BallStart& ball, game::Vec2 field, Problems& problems) {
    if (2 * ball.radius > std::min(field.x, field.y)) {
        problems.fail(fmt::format(text::kBallTooBig, ball.radius, field.x, field.y));
        ball.radius = game::BallStart{}.radius;
    }
    if (length(game::Vec2{largest(ball.vx), largest(ball.vy)}) > game::kMaxSpeed) {
        problems.fail(fmt::format(text::kBallTooFast, text::grouped(fmt::format("{}", game::kMaxSpeed))));
    }
}

bool standsStill(const game::BallStart& ball) {
    return ball.hasVelocity() ? largest(ball.vx) == 0 && largest(ball.vy) == 0 : ball.speed.max == 0;
}

void leaveRoom(game::Rules& rules, Problems& problems) {
    double radius = rules.ball.start.radius;
    for (const game::BallStart& ball : rules.ball.list) {
        radius = std::max(radius, ball.radius);
    }
    game::World box(rules);
    refreshDerived(box);
    if (!freePlaceFor(box, {rules.field / 2, radius})) {
        problems.fail(fmt::format(text::kNoRoom, radius));
        rules.obstacles.clear();
    }
}

void fitWall(game::Rules& rules, Problems& problems) {
    const game::GeneratedWall& wall = rules.wall;
    const double bottom = wall.top + wall.rows * (wall.brickSize.y + wall.gap) + 2 * rules.ball.start.radius;
    if (bottom > game::makePaddle(rules, game::Side::bottom).bounds().y) {
        problems.fail(fmt::format(text::kWallTooTall, wall.rows));
        rules.wall.rows = 0;
    } else if (wall.rows * rules.field.x / (wall.brickSize.x + wall.gap) > kMaxGeneratedBricks) {
        problems.fail(fmt::format(text::kWallTooFine, text::grouped(fmt::format("{}", kMaxGeneratedBricks))));
        rules.wall.rows = 0;
    }
}

void findFiles(Settings& settings, Problems& problems) {
    if (settings.look.ballStyle == BallStyle::image && !findFile(settings, ballImageFile(settings.look))) {
        problems.warn(fmt::format(text::kImageMissing, ballImageFile(settings.look)));
        settings.look.ballStyle = BallStyle::flat;
    }
    for (const Sound sound : allOf<Sound>()) {
        const std::string& file = settings.sound.files[sound];
        if (!file.empty() && !findFile(settings, file)) {
            problems.warn(fmt::format(text::kSoundMissing, nameOf(sound), file));
        }
    }
}

} // namespace

void makeConsistent(Settings& settings, Problems& problems) {
    game::Rules& rules = settings.rules;
    fitBall(rules.ball.start, rules.field, problems);
    for (game::BallStart& ball : rules.ball.list) {
        fitBall(ball, rules.field, problems);
    }
    if (rules.mode != game::Mode::sandbox && rules.ball.list.empty() && standsStill(rules.ball.start)) {
        problems.warn(text::kBallStandsStill);
    }
    if (!rules.obstacles.empty()) {
        leaveRoom(rules, problems);
    }
    if (rules.mode == game::Mode::breakout && rules.wall.rows > 0) {
        fitWall(rules, problems);
    }
    findFiles(settings, problems);
}

} // namespace minipong::data
