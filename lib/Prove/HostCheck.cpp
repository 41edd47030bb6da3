// Tests the meanings themselves: they predict results, and lli computes them.

#include "lib/Prove/Evaluator.h"
#include "lib/Prove/Reports.h"
#include "lib/Translate/Export/DXExport.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

namespace {

/// Rows of the scalars of a function's arguments, and then of its result.
struct Predictions {
  std::vector<APInt> scalars;
  size_t rows = 0;
  bool isInexact = false;
};

/// Builds the program.
class HostCheck {
public:
  HostCheck() : program("host-check", context), builder(context) {
    failures = new llvm::GlobalVariable(
        program, builder.getInt32Ty(), /*isConstant=*/false,
        llvm::GlobalValue::InternalLinkage, builder.getInt32(0), "failures");
    main = llvm::Function::Create(
        llvm::FunctionType::get(builder.getInt32Ty(), false),
        llvm::GlobalValue::ExternalLinkage, "main", program);
    llvm::BasicBlock::Create(context, "", main);
  }

  LogicalResult add(ModuleOp module);
  void print(raw_ostream &os);

private:
  void addLoop(llvm::Function *subject, const Predictions &predictions,
               StringRef label);
  llvm::Value *read(llvm::Type *type);
  llvm::Value *matches(llvm::Value *got, llvm::Value *wanted, bool isInexact);
  void emitPrintf(StringRef format, ArrayRef<llvm::Value *> values);

  /// Every scalar is kept in an integer of this width.
  static constexpr unsigned kCellWidth = 128;

  llvm::LLVMContext context;
  llvm::Module program;
  llvm::IRBuilder<> builder;
  llvm::GlobalVariable *failures;
  llvm::Function *main;
  /// The cell that `read` takes next.
  llvm::Value *cursor = nullptr;
  size_t functions = 0;
  size_t results = 0;
  Context scratch;
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the program must repeat.
  std::mt19937_64 random{0};
};

} // namespace

/// Leaves out the values for which the result is poison, undefined, or one of
/// several. Gives none unless `function` is one block of ops with meanings.
static Predictions predict(LLVM::LLVMFuncOp function, Context &context,
                           std::mt19937_64 &random) {
  constexpr size_t kAttempts = 40;
  Block &body = function.getBody().front();
  if (!function.getBody().hasOneBlock() ||
      body.getTerminator()->getNumOperands() == 0 ||
      !llvm::all_of(body.without_terminator(),
                    [](Operation &op) { return Meanings::find(&op); }))
    return {};
  Layout layout(function);
  Terms terms(context, Detail::Full);
  Scene scene(terms, Reach::Values);
  Effects effects(scene, /*isOld=*/true);
  Evaluator evaluator(scene, layout);
  Scalars arguments = evaluator.get(body.getArguments());
  size_t inputs = terms.unknowns.size();
  Term unusable = context.bool_val(false);
  for (Operation &op : body.without_terminator())
    unusable = unusable || evaluator.evaluate(&op, effects);
  Scalars results = evaluator.get(body.getTerminator()->getOperands());
  for (const Scalar &result : results)
    unusable = unusable || result.poison;

  SmallVector<Type> types =
      getScalarTypes(function.getResultTypes()).value_or(SmallVector<Type>());
  Predictions predictions{.isInexact = terms.isInexact};
  for (size_t attempt = 0; attempt < kAttempts; ++attempt) {
    SmallVector<APInt> values = evaluator.sample(random, /*withPoison=*/false);
    z3::model model = terms.makeModel(values);
    // Whether the result stays when `count` choices from `first` on change.
    auto isSameWithOther = [&](size_t first, size_t count) {
      SmallVector<APInt> changed = values;
      for (size_t index : llvm::seq(first, first + count))
        changed[index].flipAllBits();
      z3::model other = terms.makeModel(changed);
      return llvm::all_of(llvm::zip_equal(types, results), [&](auto pair) {
        auto [type, result] = pair;
        return areAlike(type, model.eval(result.bits), other.eval(result.bits))
            .simplify()
            .is_true();
      });
    };
    // One choice may hide another, so each is also changed alone.
    bool isUnique =
        isSameWithOther(inputs, values.size() - inputs) &&
        llvm::all_of(llvm::seq(inputs, values.size()),
                     [&](size_t choice) { return isSameWithOther(choice, 1); });
    if (!isUnique || model.eval(unusable).is_true())
      continue;
    ++predictions.rows;
    for (const Scalar &scalar : llvm::concat<Scalar>(arguments, results))
      predictions.scalars.push_back(toAPInt(model.eval(scalar.bits)));
  }
  return predictions;
}

llvm::Value *HostCheck::read(llvm::Type *type) {
  llvm::Value *value = llvm::PoisonValue::get(type);
  if (auto *vector = dyn_cast<llvm::FixedVectorType>(type)) {
    for (unsigned lane : llvm::seq(vector->getNumElements()))
      value = builder.CreateInsertElement(value, read(vector->getElementType()),
                                          lane);
    return value;
  }
  if (type->isAggregateType()) {
    for (unsigned index = 0;
         llvm::Type *field =
             llvm::ExtractValueInst::getIndexedType(type, index);
         ++index)
      value = builder.CreateInsertValue(value, read(field), index);
    return value;
  }
  llvm::Type *cell = builder.getIntNTy(kCellWidth);
  value = builder.CreateAlignedLoad(cell, cursor, llvm::Align());
  cursor = builder.CreateConstGEP1_32(cell, cursor, 1);
  if (type->isPointerTy())
    return builder.CreateIntToPtr(value, type);
  return builder.CreateBitCast(
      builder.CreateTrunc(value,
                          builder.getIntNTy(type->getScalarSizeInBits())),
      type);
}

llvm::Value *HostCheck::matches(llvm::Value *got, llvm::Value *wanted,
                                bool isInexact) {
  llvm::Type *type = got->getType();
  llvm::Value *all = builder.getTrue();
  if (auto *vector = dyn_cast<llvm::FixedVectorType>(type)) {
    for (unsigned lane : llvm::seq(vector->getNumElements()))
      all = builder.CreateAnd(
          all, matches(builder.CreateExtractElement(got, lane),
                       builder.CreateExtractElement(wanted, lane), isInexact));
    return all;
  }
  if (type->isAggregateType()) {
    for (unsigned index = 0;
         llvm::ExtractValueInst::getIndexedType(type, index); ++index)
      all = builder.CreateAnd(
          all, matches(builder.CreateExtractValue(got, index),
                       builder.CreateExtractValue(wanted, index), isInexact));
    return all;
  }
  if (!type->isFloatingPointTy())
    return builder.CreateICmpEQ(got, wanted);
  // The host's functions may be some units in the last place off.
  unsigned slack = isInexact ? 256 : 0;
  llvm::Type *bits = builder.getIntNTy(type->getScalarSizeInBits());
  llvm::Value *distance = builder.CreateSub(
      builder.CreateBitCast(got, bits), builder.CreateBitCast(wanted, bits));
  return builder.CreateOr(
      builder.CreateICmpULE(
          builder.CreateAdd(distance, llvm::ConstantInt::get(bits, slack)),
          llvm::ConstantInt::get(bits, uint64_t{2} * slack)),
      builder.CreateAnd(builder.CreateFCmpUNO(got, got),
                        builder.CreateFCmpUNO(wanted, wanted)));
}

void HostCheck::emitPrintf(StringRef format, ArrayRef<llvm::Value *> values) {
  SmallVector<llvm::Value *> arguments{builder.CreateGlobalString(format)};
  llvm::append_range(arguments, values);
  builder.CreateCall(program.getOrInsertFunction(
                         "printf", llvm::FunctionType::get(builder.getInt32Ty(),
                                                           builder.getPtrTy(),
                                                           /*isVarArg=*/true)),
                     arguments);
}

void HostCheck::addLoop(llvm::Function *subject, const Predictions &predictions,
                        StringRef label) {
  SmallVector<llvm::Constant *> cells;
  for (const APInt &scalar : predictions.scalars)
    cells.push_back(builder.getInt(scalar.zext(kCellWidth)));
  auto *type =
      llvm::ArrayType::get(builder.getIntNTy(kCellWidth), cells.size());
  auto *table = new llvm::GlobalVariable(program, type, /*isConstant=*/true,
                                         llvm::GlobalValue::PrivateLinkage,
                                         llvm::ConstantArray::get(type, cells));
  auto *check = llvm::Function::Create(
      llvm::FunctionType::get(builder.getVoidTy(), false),
      llvm::GlobalValue::InternalLinkage, "check", program);
  auto block = [&] { return llvm::BasicBlock::Create(context, "", check); };
  llvm::BasicBlock *entry = block(), *loop = block(), *wrong = block(),
                   *next = block(), *exit = block();
  builder.SetInsertPoint(entry);
  builder.CreateBr(loop);

  builder.SetInsertPoint(loop);
  llvm::PHINode *row = builder.CreatePHI(builder.getPtrTy(), 2);
  cursor = row;
  SmallVector<llvm::Value *> arguments;
  for (llvm::Type *parameter : subject->getFunctionType()->params())
    arguments.push_back(read(parameter));
  llvm::Value *got = builder.CreateCall(subject, arguments);
  builder.CreateCondBr(
      matches(got, read(got->getType()), predictions.isInexact), next, wrong);

  builder.SetInsertPoint(wrong);
  emitPrintf("differs for %#llx...: %s\n",
             {builder.CreateLoad(builder.getInt64Ty(), row),
              builder.CreateGlobalString(label)});
  builder.CreateStore(builder.getInt32(1), failures);
  builder.CreateBr(next);

  builder.SetInsertPoint(next);
  row->addIncoming(table, entry);
  row->addIncoming(cursor, next);
  builder.CreateCondBr(
      builder.CreateICmpEQ(cursor, builder.CreateConstGEP1_32(type, table, 1)),
      exit, loop);
  builder.SetInsertPoint(exit);
  builder.CreateRetVoid();

  builder.SetInsertPoint(&main->back());
  builder.CreateCall(check);
  ++functions;
  results += predictions.rows;
}

LogicalResult HostCheck::add(ModuleOp module) {
  llvm::MapVector<std::string, Predictions, std::map<std::string, unsigned>>
      subjects;
  for (auto function :
       llvm::make_early_inc_range(module.getOps<LLVM::LLVMFuncOp>())) {
    StringRef name = function.getName();
    if (function.isExternal() || module.lookupSymbol((name + ".model").str()) ||
        subjects.contains(name.str()))
      continue;
    Predictions predictions = predict(function, scratch, random);
    bool isModel = name.consume_back(".model");
    if (isModel && (predictions.rows == 0 || !module.lookupSymbol(name)))
      return function.emitError(
          "this model has no results, or nothing to compare them with");
    if (predictions.rows > 0)
      subjects[name.str()] = std::move(predictions);
    if (isModel)
      function.erase();
  }
  if (subjects.empty())
    return success();
  std::unique_ptr<llvm::Module> exported = translateToLLVM(module, context);
  if (!exported || llvm::Linker::linkModules(program, std::move(exported)))
    return failure();
  for (auto &[name, predictions] : subjects) {
    llvm::Function *subject = program.getFunction(name);
    std::string label = name;
    if (llvm::Instruction *last = subject->back().back().getPrevNode())
      llvm::raw_string_ostream(label) << *last;
    // The next module may use the name again.
    subject->setName("");
    subject->setLinkage(llvm::GlobalValue::InternalLinkage);
    addLoop(subject, predictions, label);
  }
  return success();
}

void HostCheck::print(raw_ostream &os) {
  builder.SetInsertPoint(&main->back());
  emitPrintf("compared %d results of %d functions\n",
             {builder.getInt32(results), builder.getInt32(functions)});
  builder.CreateRet(builder.CreateLoad(builder.getInt32Ty(), failures));
  os << program;
}

LogicalResult prove::printHostCheck(ArrayRef<std::string> modules,
                                    raw_ostream &program) {
  std::unique_ptr<MLIRContext> context = makeContext();
  HostCheck check;
  for (const std::string &text : modules) {
    OwningOpRef<ModuleOp> module =
        importText(text, *context, {.normalize = false});
    if (!module || failed(check.add(*module)))
      return failure();
  }
  check.print(program);
  return success();
}
