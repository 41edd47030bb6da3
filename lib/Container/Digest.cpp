// The digest is MD5 with a last block of its own. LLVM's MD5 cannot give its
// state without adding the usual one, so the rounds of RFC 1321 are here.

#include "lib/Container/Parts.h"

#include <cmath>

using namespace mlir;
using namespace mlir::dxil;

using State = std::array<uint32_t, 4>;
static constexpr size_t kBlockBytes = 64;

static std::array<uint32_t, 64> computeSines() {
  std::array<uint32_t, 64> sines{};
  for (auto [step, sine] : llvm::enumerate(sines))
    sine =
        static_cast<uint32_t>(std::ldexp(std::abs(std::sin(step + 1.0)), 32));
  return sines;
}

static void mixBlock(State &state, StringRef block) {
  static const std::array<uint32_t, 64> sines = computeSines();
  constexpr int kShifts[4][4] = {
      {7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
  auto [a, b, c, d] = state;
  // Each step then computes only its own round's function.
#pragma GCC unroll 64
  for (unsigned step = 0; step < 64; ++step) {
    unsigned round = step / 16;
    const uint32_t mixed[] = {(b & c) | (~b & d), (d & b) | (~d & c), b ^ c ^ d,
                              c ^ (b | ~d)};
    const unsigned word[] = {step, 5 * step + 1, 3 * step + 5, 7 * step};
    uint32_t sum =
        a + mixed[round] + sines[step] +
        llvm::support::endian::read32le(block.begin() + word[round] % 16 * 4);
    a = std::exchange(d, std::exchange(c, b));
    b += llvm::rotl(sum, kShifts[round][step % 4]);
  }
  state = {state[0] + a, state[1] + b, state[2] + c, state[3] + d};
}

State dxil::computeDigest(StringRef bytes) {
  State state = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
  auto size = static_cast<uint32_t>(bytes.size());
  for (; bytes.size() >= kBlockBytes; bytes = bytes.drop_front(kBlockBytes))
    mixBlock(state, bytes.take_front(kBlockBytes));

  // The last block has the size in its first and last words. What is left over
  // goes between them if it fits, and otherwise in a block before.
  std::string rest = (bytes + "\x80").str();
  if (rest.size() > kBlockBytes - 8) {
    rest.resize(kBlockBytes);
    mixBlock(state, rest);
    rest.clear();
  }
  std::array<char, kBlockBytes> last{};
  llvm::support::endian::write32le(last.data(), 8 * size);
  llvm::copy(rest, last.begin() + 4);
  llvm::support::endian::write32le(&last[kBlockBytes - 4], 2 * size + 1);
  mixBlock(state, StringRef(last.data(), last.size()));
  return state;
}
