#pragma once

#include "minipong/game/fields.hpp"
#include "minipong/settings/kinds.hpp"

namespace minipong::content {

/// What a level file may say about parts and bosses. Each calls `visit(key, field, makeKind)`, on a value
/// that may be const. Each `makeKind` has a type of its own, for madeOnce().

/// [x, y].
settings::Kind<physics::Vec2> pairOf(game::Range limits, std::string_view unit);

settings::Kind<game::Pickup> badPickup();

/// Makes a kind only once, which takes far longer than reading a value with it.
template <typename Maker>
const auto& madeOnce(Maker makeKind) {
    static const auto kKind = makeKind();
    return kKind;
}

inline constexpr game::Range kPlaces{-2000, 2000};
inline constexpr game::Range kAngles{-360, 360};
inline constexpr int kMaxMotions = 8;

inline settings::Kind<game::Phases> phaseList() {
    return settings::listOf(settings::wholeNumber(1, game::kMaxPhases), game::kMaxPhases);
}

void visitKeys(game::Is<game::Motion> auto& motion, auto&& visit) {
    constexpr int kMaxPathPoints = 64;
    visit("slide", motion.slide, [] { return pairOf(kPlaces, "px"); });
    visit("bob", motion.bob, [] { return settings::number(kPlaces, "px"); });
    visit("orbit", motion.orbit, [] { return pairOf(kPlaces, "px"); });
    visit("path", motion.path, [] { return settings::listOf(pairOf(kPlaces, "px"), kMaxPathPoints); });
    visit("swing", motion.swing, [] { return settings::number(kAngles, "degrees"); });
    visit("spin", motion.spin, [] { return settings::number(kAngles, "degrees/s"); });
    visit("period", motion.period, [] { return settings::number({0.5, 600}, "s"); });
    visit("start", motion.start, [] { return settings::number({-1, 1}); });
    visit("phases", motion.phases, [] { return phaseList(); });
}

void visitKeys(game::Is<game::Copies> auto& copies, auto&& visit) {
    visit("count", copies.count, [] { return settings::wholeNumber(1, 64); });
    visit("shift", copies.shift, [] { return pairOf(kPlaces, "px"); });
    visit("turn", copies.turn, [] { return settings::number(kAngles, "degrees"); });
    visit("lead", copies.lead, [] { return settings::number({-1, 1}); });
    visit("scale", copies.scale, [] { return settings::number({0.5, 1}); });
    visit("color", copies.colour, [] { return settings::wholeNumber(0, game::kBrickColours - 1); });
    visit("chain", copies.chain, [] { return settings::flag(); });
}

/// Not its name, its parent, its rows, its motions and its copies.
void visitKeys(game::Is<game::PartPlan> auto& part, auto&& visit) {
    constexpr int kChannels = 4;
    constexpr game::Range kForces{-5000, 5000};
    visit("at", part.at, [] { return pairOf(kPlaces, "px"); });
    visit("angle", part.angle, [] { return settings::number(kAngles, "degrees"); });
    visit("phases", part.phases, [] { return phaseList(); });
    visit("cell", part.cell, [] { return pairOf({6, 400}, "px"); });
    visit("pivot", part.pivot, [] { return pairOf({-200, 200}, "cells"); });
    visit("round", part.round, [] { return settings::flag(); });
    visit("upright", part.upright, [] { return settings::flag(); });
    visit("steers", part.steers, [] { return settings::flag(); });
    visit("shy", part.shy, [] { return settings::number({0, 400}, "px"); });
    visit("mirror", part.mirror, [] { return settings::flag(); });
    visit("hangs", part.hangs, [] { return settings::flag(); });
    visit("grows", part.grows, [] { return settings::number({0.5, 600}, "s"); });
    visit("rope", part.rope, [] { return settings::flag(); });
    visit("eye", part.eye, [] { return settings::number({2, 60}, "px"); });
    visit("mouth", part.mouth, [] { return settings::number({4, 200}, "px"); });
    visit("portal", part.portal, [] { return settings::wholeNumber(1, kChannels); });
    visit("exit", part.exit, [] { return settings::wholeNumber(1, kChannels); });
    visit("radius", part.radius, [] { return settings::number({10, 100}, "px"); });
    visit("current", part.current, [=] { return pairOf(kForces, "px/s²"); });
    visit("well", part.well, [=] { return settings::number(kForces, "px/s²"); });
    visit("size", part.size, [] { return pairOf({10, 1000}, "px"); });
}

void visitKeys(game::Is<game::BossPhase> auto& phase, auto&& visit) {
    visit("hits", phase.hits, [] { return settings::wholeNumber(1, 99); });
    visit("hint", phase.hint, [] { return settings::freeText(); });
    visit("attack", phase.attack, [] { return badPickup(); });
    visit("every", phase.every, [] { return settings::number({2, 600}, "s"); });
    visit("volley", phase.volley, [] { return settings::wholeNumber(1, 5); });
    visit("width", phase.width, [] { return settings::number({10, 160}, "px"); });
}

} // namespace minipong::content
