#include "minipong/render/display_list.hpp"

#include "minipong/base/hashing.hpp"

#include <algorithm>
#include <bit>

namespace minipong::render {
namespace {

/// Wide tiles make for long rows, which are quicker to copy.
constexpr SDL_Point kDamageTile{32, 16};

/// If more of the tiles than this share have changed, one area is quicker than many.
constexpr double kMostDamage = 0.7;

/// A frame with so many has changed nearly everywhere, and is not worth comparing.
constexpr std::size_t kMostCommands = 8000;

std::uint64_t packed(int high, int low) {
    return std::bit_cast<std::uint64_t>(SDL_Point{high, low});
}

/// SDL's own is a call into the library, and this runs for each command and area.
SDL_Rect overlapOf(const SDL_Rect& a, const SDL_Rect& b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::min(a.x + a.w, b.x + b.w) - x, std::min(a.y + a.h, b.y + b.h) - y};
}

void useColour(SDL_Renderer& renderer, settings::Colour colour) {
    SDL_SetRenderDrawBlendMode(&renderer, colour.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(&renderer, colour.red, colour.green, colour.blue, colour.alpha);
}

void drawShape(SDL_Renderer& renderer, const DrawCommand::Copy& copy, const SDL_Rect& area) {
    const SDL_Rect source{area.x + copy.shift.x, area.y + copy.shift.y, area.w, area.h};
    SDL_SetTextureAlphaMod(copy.texture.get(), copy.alpha);
    SDL_RenderCopy(&renderer, copy.texture.get(), &source, &area);
}

void drawShape(SDL_Renderer& renderer, const DrawCommand::Fill& fill, const SDL_Rect& area) {
    useColour(renderer, fill.colour);
    SDL_RenderFillRect(&renderer, &area);
}

void drawShape(SDL_Renderer& renderer, const DrawCommand::Quad& quad, const SDL_Rect& area) {
    constexpr std::array kTriangles{0, 1, 2, 0, 2, 3};
    std::array<SDL_Vertex, 4> vertices{};
    std::ranges::transform(quad.corners, vertices.begin(), [&](SDL_FPoint corner) {
        return SDL_Vertex{corner, std::bit_cast<SDL_Color>(quad.colour), {}};
    });
    useColour(renderer, quad.colour);
    SDL_RenderSetClipRect(&renderer, &area);
    SDL_RenderGeometry(&renderer, nullptr, vertices.data(), vertices.size(), kTriangles.data(),
                       kTriangles.size());
    SDL_RenderSetClipRect(&renderer, nullptr);
}

void drawShape(SDL_Renderer& renderer, const DrawCommand::Line& line, const SDL_Rect& area) {
    useColour(renderer, line.colour);
    SDL_RenderSetClipRect(&renderer, &area);
    SDL_RenderDrawLine(&renderer, line.from.x, line.from.y, line.to.x, line.to.y);
    SDL_RenderSetClipRect(&renderer, nullptr);
}

} // namespace

void DrawCommand::run(SDL_Renderer& renderer, const SDL_Rect& area) const {
    if (const SDL_Rect part = overlapOf(bounds, area); part.w > 0 && part.h > 0) {
        std::visit([&](const auto& one) { drawShape(renderer, one, part); }, shape);
    }
}

void DisplayList::invalidate() {
    lastHashes_.clear();
    lastCommands_.clear();
}

std::span<const SDL_Rect> DisplayList::finish(SDL_Renderer& renderer, SDL_Point size) {
    const SDL_Point tiles{(size.x + kDamageTile.x - 1) / kDamageTile.x,
                          (size.y + kDamageTile.y - 1) / kDamageTile.y};
    if (commands_.size() < kMostCommands) {
        hashTiles(tiles);
    } else {
        hashes_.clear();
    }
    findDamage(size, tiles);
    // Area by area, so that its pixels stay in the cache.
    for (const SDL_Rect& area : damage_) {
        for (const DrawCommand& command : commands_) {
            command.run(renderer, area);
        }
    }
    SDL_RenderFlush(&renderer);
    std::swap(commands_, lastCommands_);
    std::swap(hashes_, lastHashes_);
    commands_.clear();
    repainted_.clear();
    return damage_;
}

void DisplayList::hashTiles(SDL_Point tiles) {
    ++frame_;
    hashes_.assign(static_cast<std::size_t>(tiles.x) * tiles.y, 0);
    const SDL_Rect all{0, 0, tiles.x * kDamageTile.x, tiles.y * kDamageTile.y};
    const auto forTiles = [&](const SDL_Rect& pixels, auto act) {
        const SDL_Rect area = overlapOf(pixels, all);
        if (area.w <= 0 || area.h <= 0) {
            return;
        }
        for (int y = area.y / kDamageTile.y; y * kDamageTile.y < area.y + area.h; ++y) {
            for (int x = area.x / kDamageTile.x; x * kDamageTile.x < area.x + area.w; ++x) {
                act(y * tiles.x + x);
            }
        }
    };
    const auto spoil = [&](int tile) {
        if (lastHashes_.size() == hashes_.size()) {
            lastHashes_[tile] = frame_;
        }
    };
    for (const DrawCommand& command : commands_) {
        const SDL_Rect& bounds = command.bounds;
        std::uint64_t hash = combine(combine(0, packed(bounds.x, bounds.y)), packed(bounds.w, bounds.h));
        if (const auto* copy = std::get_if<DrawCommand::Copy>(&command.shape)) {
            hash = combine(hash, std::hash<Texture>{}(copy->texture));
            hash = combine(combine(hash, packed(copy->shift.x, copy->shift.y)), copy->alpha);
            for (const auto& [texture, area] : repainted_) {
                if (texture == copy->texture.get()) {
                    forTiles({area.x - copy->shift.x, area.y - copy->shift.y, area.w, area.h}, spoil);
                }
            }
        } else if (const auto* fill = std::get_if<DrawCommand::Fill>(&command.shape)) {
            hash = combine(hash, std::bit_cast<std::uint32_t>(fill->colour));
        } else {
            // A slanted edge falls on other pixels when it is clipped, so its tiles always change together.
            hash = combine(hash, frame_);
        }
        forTiles(bounds, [&](int tile) { hashes_[tile] = std::rotl(hashes_[tile], 1) + hash; });
    }
}

void DisplayList::findDamage(SDL_Point size, SDL_Point tiles) {
    const SDL_Rect whole{0, 0, size.x, size.y};
    damage_.clear();
    if (hashes_.empty() || lastHashes_.size() != hashes_.size()) {
        damage_.push_back(whole);
        return;
    }
    int changedTiles = 0;
    for (int y = 0; y < tiles.y; ++y) {
        const auto hasChanged = [&](int x) {
            return x < tiles.x && hashes_[y * tiles.x + x] != lastHashes_[y * tiles.x + x];
        };
        for (int x = 0; x < tiles.x; ++x) {
            const int first = x;
            while (hasChanged(x)) {
                ++x;
            }
            if (x == first) {
                continue;
            }
            changedTiles += x - first;
            const SDL_Rect run = overlapOf(
                {first * kDamageTile.x, y * kDamageTile.y, (x - first) * kDamageTile.x, kDamageTile.y},
                whole);
            const auto above = std::ranges::find_if(damage_, [&](const SDL_Rect& area) {
                return area.x == run.x && area.w == run.w && area.y + area.h == run.y;
            });
            if (above != damage_.end()) {
                above->h += run.h;
            } else {
                damage_.push_back(run);
            }
        }
    }
    if (changedTiles > kMostDamage * tiles.x * tiles.y) {
        damage_ = {whole};
    }
}

} // namespace minipong::render
