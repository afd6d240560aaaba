#pragma once

#include "minipong/game/world.hpp"

#include <concepts>

/// The state of a game, field by field and by name, which is how it is stored. `visit(name, field)` is called
/// for each; a `Self` may be const. A field that is new since release 1.0 has a third argument.
namespace minipong::game {

/// Marks a field that is hashed only while it is not zero, so that older games keep their hashes.
struct HashedIfSet {};
/// Marks one that older games would set too. Whatever it decides shows in fields that are hashed.
struct Unhashed {};

template <typename Self, typename Type>
concept Is = std::same_as<std::remove_const_t<Self>, Type>;

void visitFields(Is<Vec2> auto& v, auto&& visit) {
    visit("x", v.x);
    visit("y", v.y);
}

void visitFields(Is<Origin> auto& origin, auto&& visit) {
    visit("perk", origin.perk);
    visit("depth", origin.depth);
}

void visitFields(Is<Ball> auto& ball, auto&& visit) {
    visit("position", ball.position);
    visit("velocity", ball.velocity);
    visit("radius", ball.radius);
    visit("cruiseSpeed", ball.cruiseSpeed);
    visit("grip", ball.grip);
    visit("lastUseful", ball.lastUseful);
    visit("state", ball.state);
    visit("visits", ball.visits);
    visit("owner", ball.owner, Unhashed{});
    visit("smashed", ball.smashed, HashedIfSet{});
    visit("pierces", ball.pierces, HashedIfSet{});
    visit("slips", ball.slips, HashedIfSet{});
    visit("inPortal", ball.inPortal, HashedIfSet{});
    visit("origin", ball.origin, HashedIfSet{});
    visit("bounces", ball.bounces, HashedIfSet{});
    visit("banked", ball.banked, Unhashed{});
}

void visitFields(Is<Paddle> auto& paddle, auto&& visit) {
    visit("side", paddle.side);
    visit("centre", paddle.centre);
    visit("length", paddle.length);
    visit("thickness", paddle.thickness);
    visit("speed", paddle.speed);
    visit("tilt", paddle.tilt);
    visit("restingFor", paddle.restingFor);
}

void visitFields(Is<Player> auto& player, auto&& visit) {
    visit("paddle", player.paddle);
    visit("score", player.score);
    visit("lives", player.lives);
    visit("streak", player.streak);
    visit("nextShot", player.nextShot);
    visit("effects", player.effects);
    visit("livesOwed", player.livesOwed, Unhashed{});
    visit("buttonHeldFor", player.buttonHeldFor, HashedIfSet{});
    visit("smashUntil", player.smashUntil, HashedIfSet{});
    visit("smashBlockedUntil", player.smashBlockedUntil, HashedIfSet{});
    visit("pullSpent", player.pullSpent, HashedIfSet{});
}

void visitFields(Is<Brick> auto& brick, auto&& visit) {
    visit("symbol", brick.symbol);
    visit("blasted", brick.blasted);
    visit("pickup", brick.pickup);
    visit("hitsLeft", brick.hitsLeft);
    visit("due", brick.due);
    visit("blastedBy", brick.blastedBy, HashedIfSet{});
    visit("falls", brick.falls, HashedIfSet{});
}

void visitFields(Is<FallingPickup> auto& falling, auto&& visit) {
    visit("pickup", falling.pickup);
    visit("position", falling.position);
    visit("owner", falling.owner, HashedIfSet{});
}

void visitFields(Is<Shot> auto& shot, auto&& visit) {
    visit("position", shot.position);
    visit("owner", shot.owner, HashedIfSet{});
    visit("origin", shot.origin, HashedIfSet{});
}

void visitFields(Is<PartState> auto& part, auto&& visit) {
    visit("shift", part.offset.shift);
    visit("turn", part.offset.degrees);
    visit("regrown", part.regrown);
}

void visitFields(Is<Attack> auto& attack, auto&& visit) {
    visit("effect", attack.effect);
    visit("from", attack.from);
    visit("to", attack.to);
    visit("width", attack.width);
    visit("landsAt", attack.landsAt);
    visit("seat", attack.seat);
}

void visitFields(Is<BossFight> auto& fight, auto&& visit) {
    visit("phase", fight.phase);
    visit("damage", fight.damage);
    visit("safeUntil", fight.safeUntil);
    visit("lastVolley", fight.lastVolley);
    visit("beaten", fight.beaten);
    visit("attacks", fight.attacks);
    visit("chips", fight.chips, HashedIfSet{});
}

void visitFields(Is<Target> auto& target, auto&& visit) {
    visit("position", target.position);
    visit("radius", target.radius);
}

void visitFields(Is<HeldPerk> auto& held, auto&& visit) {
    visit("name", held.name);
    visit("level", held.level);
    visit("counts", held.counts);
    visit("lastFired", held.lastFired);
    visit("fired", held.fired);
    visit("bricks", held.bricks);
    visit("points", held.points);
}

void visitFields(Is<Fire> auto& fire, auto&& visit) {
    visit("cell", fire.cell);
    visit("due", fire.due);
    visit("origin", fire.origin);
    visit("seat", fire.seat);
}

void visitFields(Is<Fuse> auto& fuse, auto&& visit) {
    visit("position", fuse.position);
    visit("due", fuse.due);
    visit("origin", fuse.origin);
    visit("rule", fuse.rule);
    visit("seat", fuse.seat);
}

void visitFields(Is<Build> auto& build, auto&& visit) {
    visit("held", build.held);
    visit("fires", build.fires);
    visit("fuses", build.fuses);
    visit("nets", build.nets);
    visit("lastLoss", build.lastLoss);
    visit("chances", build.chances);
}

void visitFields(Is<Run> auto& run, auto&& visit) {
    visit("offers", run.offers);
    visit("curse", run.curse);
    visit("offersCurse", run.offersCurse);
    visit("picks", run.picks);
    visit("rerolls", run.rerolls);
    visit("draws", run.draws);
    visit("offeredAt", run.offeredAt);
    visit("feats", run.feats);
}

void visitFields(Is<LevelProgress> auto& progress, auto&& visit) {
    visit("clock", progress.clock);
    visit("lightningAt", progress.lightningAt);
    visit("finale", progress.finale);
    visit("cleared", progress.cleared);
    visit("age", progress.age, HashedIfSet{});
    visit("lullFrom", progress.lullFrom, HashedIfSet{});
    visit("lullBricks", progress.lullBricks, HashedIfSet{});
}

/// Left out are what follows from the rules and levels, and the places of one step ago.
void visitFields(Is<State> auto& state, auto&& visit) {
    visit("seed", state.seed);
    visit("random", state.random.state);
    visit("tick", state.tick);
    visit("outcome", state.outcome);
    visit("level", state.levelIndex);
    visit("lastLevel", state.lastLevel);
    visit("progress", state.progress);
    visit("pace", state.pace);
    visit("returns", state.returns);
    visit("rally", state.rally);
    visit("longestRally", state.longestRally);
    visit("turned", state.turned);
    visit("serveAt", state.serveAt);
    visit("balls", state.balls);
    visit("players", state.players);
    visit("bricks", state.bricks.cells);
    visit("pickups", state.pickups);
    visit("shots", state.shots);
    visit("winner", state.winner, Unhashed{});
    visit("parts", state.partStates, HashedIfSet{});
    visit("boss", state.boss, HashedIfSet{});
    visit("targets", state.targets, HashedIfSet{});
    visit("build", state.build, HashedIfSet{});
    visit("run", state.run, HashedIfSet{});
}

} // namespace minipong::game
