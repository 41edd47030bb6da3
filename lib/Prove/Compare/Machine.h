// Runs one thread through a function of llvm, dx and dxil ops, on terms. Paths
// merge where they meet, and loops are unrolled.

#ifndef DXIL_LIB_PROVE_COMPARE_MACHINE_H
#define DXIL_LIB_PROVE_COMPARE_MACHINE_H

#include "dialect/DXIL/Instructions.h"
#include "lib/Prove/Compare/World.h"
#include "lib/Prove/Meanings.h"
#include "mlir/Analysis/Liveness.h"

namespace mlir::dxil::prove {

/// A pointer or a handle is an object's number and an offset, so that it never
/// strays into another object. Number 0 is that of null.
struct Pointer {
  static Pointer from(const Scalar &scalar);
  Scalar toScalar() const { return {concat(object, offset), poison}; }
  Pointer advance(const Term &bytes) const {
    return {object, addOffsets(offset, bytes), poison};
  }
  Pointer advance(int64_t bytes) const {
    return advance(number(offset, bytes));
  }

  Term object;
  Term offset;
  Term poison;
};

/// A part of shared memory that may have been written, if `guard` held.
struct Written {
  std::string memory;
  Term guard;
  Span span;
};

struct MachineOptions {
  /// Whether this is the program that the other must refine.
  bool isFirst;
  /// How often a loop is run whose number of turns is not known.
  unsigned bound;
  /// The other program. It says where implicit bindings went, and which
  /// groupshared variables kept their layout.
  ModuleOp other;
};

class Machine {
public:
  Machine(World &world, ModuleOp module, const MachineOptions &options);

  /// Runs the module's constructors, and then `function`.
  Scalars run(FunctionOpInterface function, ArrayRef<Scalars> arguments);

  /// The scalars of `type`, with a pointer or a handle as one.
  SmallVector<Type> flatten(Type type);
  /// A pointer to the start of shared memory.
  Scalar pointTo(const std::string &memory);
  /// A pointer argument with that address, somewhere inside shared memory.
  Scalar pointInto(const std::string &memory, const Term &address);
  /// What shared memory holds after the run.
  Bytes readShared(const std::string &memory, const Span &span);

  /// When the run has undefined behaviour.
  Term undefined;
  /// When a loop runs beyond the bound.
  Term exceeded;
  std::vector<Written> written;
  /// Why the run means nothing, if it does not.
  std::string failure;
  /// What the run did that cannot be compared.
  std::string caveat;
  LLVM::FastmathFlags usedFlags = LLVM::FastmathFlags::none;
  /// The most turns of any loop that counted toward the bound.
  unsigned mostTurns = 0;
  /// Whether a buffer was accessed whose registers the other program does not
  /// tell, so that the two may call it by different names.
  bool usesUnplacedBuffer = false;

private:
  using Contents = History::Contents;

  struct Object {
    Contents start = nullptr;
    /// Nothing if it has no known end.
    std::optional<uint64_t> size;
    /// Its name in the world, if it is shared.
    std::string memory;
    /// Of a structured or a typed buffer.
    uint64_t stride = 0;
    /// Of a typed buffer.
    unsigned components = 0;
    bool isUnplaced = false;
    /// For that of a pointer argument: when there is none.
    std::optional<Term> isNull;
    /// For the variables of a constant buffer: the global with its handle.
    Operation *handle = nullptr;
    /// Once the program has asked for it.
    std::optional<Term> address;
  };

  /// The paths that have arrived somewhere.
  struct State {
    /// These all hold on them.
    std::vector<Term> guard;
    llvm::MapVector<Value, Scalars> values;
    /// By object. One that is missing or null is as it started.
    std::vector<Contents> memory;
  };

  struct Frame {
    explicit Frame(Operation *function) : liveness(function) {}

    Liveness liveness;
    /// Those of the entry block, which are the same on all paths.
    DenseMap<Value, Scalars> fixed;
    DenseMap<Block *, State> pending;
    DenseMap<Block *, unsigned> arrivals;
    std::optional<State> returned;
  };

  // Control.cpp
  Scalars call(FunctionOpInterface function, ArrayRef<Scalars> arguments);
  void runBlocks(ArrayRef<Block *> blocks);
  void runLoop(ArrayRef<Block *> blocks);
  void runBlock(Block *block);
  void runTerminator(Operation *op);
  void follow(Operation *branch, unsigned successor, const Term &condition);
  void mergeInto(State &into, const State &other);
  Term getGuard(ArrayRef<Term> conditions);
  void undefinedIf(const Term &condition);
  void fail(const Twine &reason);
  void refuse(Operation *op);

  // Values.cpp
  const Scalars &get(Value value);
  const Scalar &getScalar(Value value) { return get(value).front(); }
  /// Its bits, which must not be poison.
  Term getDefined(Value value);
  void setResults(Operation *op, ArrayRef<Scalar> scalars);
  unsigned getWidth(Type scalar);
  Scalar makeUndefined(Type scalar);
  Scalar chooseScalar(Type type, const Term &condition, const Scalar &a,
                      const Scalar &b);
  Term loosen(Operation *op, const Term &bits, bool isInexact);
  Scalars compute(Operation *op);
  void execute(Operation *op);

  // Pointers.cpp
  unsigned addObject(Object object);
  Pointer getStart(unsigned object);
  Pointer getPointer(Value value) { return Pointer::from(getScalar(value)); }
  Pointer getGlobal(Operation *global);
  Object describeGlobal(Operation *global);
  uint64_t getSize(Type type);
  Pointer step(Pointer pointer, const Scalar &index, uint64_t stride,
               bool mayWrap);
  Scalars getElements(LLVM::GEPOp op);
  Pointer getElement(GetElementPtrOp op);
  Term getAddress(const Pointer &pointer);
  Pointer findObject(const Term &address, const Term &poison);
  Scalar comparePointers(LLVM::ICmpOp op, const Scalar &a, const Scalar &b);
  bool executePointerOp(Operation *op);

  // Accesses.cpp
  Contents &getContents(unsigned object);
  void forEachObject(const Pointer &pointer, const Term &size,
                     function_ref<void(unsigned, const Term &)> visit);
  Pointer resolve(const Pointer &pointer);
  Span getSpan(const Pointer &pointer, unsigned size, uint64_t alignment);
  void checkAlignment(const Pointer &pointer, uint64_t alignment);
  void noteWrite(unsigned object, const Term &isChosen, const Span &span);
  Bytes encode(Type type, const Scalar &scalar);
  Scalar decode(Type type, const Bytes &bytes);
  SmallVector<Leaf> getLeaves(Type type);
  Scalars load(const Pointer &pointer, Type type, uint64_t alignment);
  void store(const Pointer &pointer, Type type, const Scalars &value,
             uint64_t alignment);
  History::Reader readFrom(const Pointer &pointer, const Term &length);
  void transfer(const Pointer &to, const Term &length,
                const History::Reader &source);
  void transfer(Operation *op);
  /// What a parameter gets for `argument`: a copy, if it is `byval`.
  Scalars pass(FunctionOpInterface function, unsigned index,
               const Scalars &argument);
  Scalar update(const Pointer &pointer, Value operand, LLVM::AtomicBinOp kind);
  Scalars exchange(const Pointer &pointer, Value expected, Value value);
  bool executeAccess(Operation *op);

  // Resources.cpp
  Pointer getBuffer(ResourceClass kind, const Twine &place, Object object);
  Pointer createHandle(Operation *creation);
  Pointer createHandle(Operation *op, FlatSymbolRefAttr name);
  Pointer getBufferElement(Value handle, Value index, Value offset);
  unsigned countComponents(Value handle);
  void accessComponents(Operation *op, bool isStore, unsigned mask);
  bool executeResourceOp(Operation *op);

  World &world;
  ModuleOp module;
  const MachineOptions options;
  SymbolTable symbols;
  Layout layout;
  const Term never;
  std::deque<Object> objects;
  DenseMap<Operation *, unsigned> globals;
  std::map<std::string, unsigned> sharedObjects;
  uint64_t nextAddress = 1 << 16;
  State state;
  Frame *frame = nullptr;
  unsigned callDepth = 0;
};

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_COMPARE_MACHINE_H
