#pragma once

#include "minipong/render/scenery.hpp"

namespace minipong::render {

/// Keeps what rarely changes in textures, so that most frames start with one plain copy.
class BackgroundCache {
public:
    /// The page alone.
    void drawPage(const Painter& painter);

    /// The page that was drawn last, with the field's colour over all of it.
    const Texture& pageThroughField(const Painter& painter);

    /// The page with the ground of an upright field on it, and the bricks if `withBricks`. `shake` moves
    /// the field's content, in pixels.
    void drawField(const Painter& painter, const game::World& world, const Camera& camera, bool withBricks,
                   Vec2 shake);

    /// For when the renderer has lost its textures.
    void forget() { *this = {}; }

private:
    /// What the ground was drawn from.
    struct GroundState {
        Vec2 size;
        settings::Look look;
        std::optional<settings::Place> place;
        std::optional<Camera> camera;
        game::Mode mode{};
        std::vector<Rect> obstacles;

        bool operator==(const GroundState&) const = default;
    };

    void prepareGround(const Painter& painter, const game::World* world, const std::optional<Camera>& camera);
    void updateBricks(const Painter& painter, const game::World& world, const Camera& camera);

    Texture ground_;
    GroundState groundState_;
    Texture pageThroughField_;

    Texture bricks_; ///< The ground with the bricks on it.
    std::optional<SpriteKey> gridKey_;
    std::vector<int> cellStates_;
};

} // namespace minipong::render
