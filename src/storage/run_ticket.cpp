#include "minipong/storage/run_ticket.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/content/run_levels.hpp"

namespace minipong::storage {
namespace {

/// Crockford's base 32.
constexpr std::string_view kCodeDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr unsigned kBitsInDigit = 5;
constexpr std::size_t kCodeLength = 10;

// All digits but the last hold these, from the lowest bit.
constexpr unsigned kSeedBits = 25;
constexpr unsigned kStepBits = 4;
static_assert(kSeedBits + kStepBits + game::kMaxFeats == kBitsInDigit * (kCodeLength - 1));

constexpr std::uint64_t lowBits(std::uint64_t value, unsigned count) {
    return value & ((std::uint64_t{1} << count) - 1);
}

/// Each digit has an odd weight of its own, so that any one wrong digit shows, and most swaps do.
std::uint64_t checkDigitOf(std::uint64_t bits) {
    std::uint64_t sum = 0;
    for (std::uint64_t weight = 3; bits != 0; weight += 2, bits >>= kBitsInDigit) {
        sum += weight * lowBits(bits, kBitsInDigit);
    }
    return lowBits(sum + 1, kBitsInDigit);
}

} // namespace

Course RunTicket::course() const {
    return day ? Course{Course::Kind::dailyRun, *day} : Course{Course::Kind::run, rules.step - 1};
}

std::uint64_t runSeedOf(std::uint64_t anySeed) {
    return lowBits(anySeed, kSeedBits);
}

RunTicket dailyTicket(Time time) {
    const auto day = static_cast<int>(std::chrono::floor<std::chrono::days>(time).time_since_epoch().count());
    return {.seed = runSeedOf(scramble(day)), .day = day};
}

SharedSet levelsOfRun(const NamedSet& pool, const RunTicket& ticket) {
    return std::make_shared<const NamedSet>(
        NamedSet{kGauntletId, content::drawRun(pool.set, ticket.seed), ticket.course()});
}

std::string codeOf(const RunTicket& ticket, const game::PerkBook& book) {
    std::uint64_t bits = runSeedOf(ticket.seed) | static_cast<std::uint64_t>(ticket.rules.step - 1)
                                                      << kSeedBits;
    for (unsigned bit = kSeedBits + kStepBits; const game::Feat& feat : book->feats) {
        bits |= static_cast<std::uint64_t>(std::ranges::contains(ticket.rules.lockedFeats, feat.name))
                << bit++;
    }
    std::string code;
    for (unsigned digit = 0; digit + 1 < kCodeLength; ++digit) {
        code += kCodeDigits[lowBits(bits >> (digit * kBitsInDigit), kBitsInDigit)];
    }
    code += kCodeDigits[checkDigitOf(bits)];
    return code.insert(kCodeLength / 2, "-");
}

std::optional<RunTicket> ticketOf(std::string_view code, const game::PerkBook& book) {
    std::string digits = lowerCase(code);
    std::erase_if(digits, [](char digit) { return digit == '-' || digit == ' '; });
    std::ranges::replace(digits, 'o', '0');
    std::ranges::replace_if(digits, [](char digit) { return digit == 'i' || digit == 'l'; }, '1');
    const std::string known = lowerCase(kCodeDigits);
    if (digits.size() != kCodeLength || digits.find_first_not_of(known) != std::string::npos) {
        return std::nullopt;
    }
    std::uint64_t bits = 0;
    for (unsigned digit = 0; digit + 1 < kCodeLength; ++digit) {
        bits |= std::uint64_t{known.find(digits[digit])} << (digit * kBitsInDigit);
    }

    RunTicket ticket{runSeedOf(bits), {.step = static_cast<int>(lowBits(bits >> kSeedBits, kStepBits)) + 1}};
    for (unsigned bit = kSeedBits + kStepBits; const game::Feat& feat : book->feats) {
        if (lowBits(bits >> bit++, 1) != 0) {
            ticket.rules.lockedFeats.push_back(feat.name);
        }
    }
    const bool isSound = known.find(digits.back()) == checkDigitOf(bits) && ticket.rules.step <= game::kSteps;
    return isSound ? std::optional(ticket) : std::nullopt;
}

} // namespace minipong::storage
