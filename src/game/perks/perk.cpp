#include "minipong/game/perk.hpp"

namespace minipong::game {

int Perk::levels() const {
    int most = 1;
    for (const auto& [boost, figure] : boosts) {
        most = std::max(most, figure.levels());
    }
    for (const PerkRule& rule : rules) {
        for (const Figure* figure :
             {&rule.combo, &rule.balls, &rule.every, &rule.chance, &rule.after, &rule.amount, &rule.power}) {
            most = std::max(most, figure->levels());
        }
    }
    return most;
}

const PerkBook::Contents* PerkBook::operator->() const {
    static const Contents kNothing;
    return contents_ ? contents_.get() : &kNothing;
}

const Perk* PerkBook::find(std::string_view name) const {
    const auto found = std::ranges::find((*this)->perks, name, &Perk::name);
    return found == (*this)->perks.end() ? nullptr : &*found;
}

const Family* PerkBook::familyOf(const Perk& perk) const {
    const auto found = std::ranges::find((*this)->families, perk.family, &Family::name);
    return found == (*this)->families.end() ? nullptr : &*found;
}

const Perk* fusionOf(const PerkBook& book, const Perk& one, const Perk& other) {
    const auto found = std::ranges::find_if(book->perks, [&](const Perk& fusion) {
        return std::ranges::contains(fusion.fuses, one.name) &&
               std::ranges::contains(fusion.fuses, other.name);
    });
    return found == book->perks.end() || &one == &other ? nullptr : &*found;
}

std::string nameOfStep(int step) {
    return "step " + std::to_string(step);
}

} // namespace minipong::game
