/* A Valgrind tool that counts the instructions executed, and tells the program the total when asked.
 *
 * Callgrind gives the same count, but it also follows every call, which takes five times as long,
 * and it can report only by writing a file. This is quick enough to count every frame.
 */

#include "pub_tool_basics.h"
#include "pub_tool_options.h"
#include "pub_tool_tooliface.h"
#include "request.h"

static ULong executed;

/* Append `executed += count` to a block of code. */
static void add_to_total(IRSB *block, ULong count)
{
    IRExpr *address = mkIRExpr_HWord((HWord)&executed);
    IRTemp before = newIRTemp(block->tyenv, Ity_I64), after = newIRTemp(block->tyenv, Ity_I64);
    IRExpr *sum = IRExpr_Binop(Iop_Add64, IRExpr_RdTmp(before), IRExpr_Const(IRConst_U64(count)));
    addStmtToIRSB(block, IRStmt_WrTmp(before, IRExpr_Load(Iend_LE, Ity_I64, address)));
    addStmtToIRSB(block, IRStmt_WrTmp(after, sum));
    addStmtToIRSB(block, IRStmt_Store(Iend_LE, address, IRExpr_RdTmp(after)));
}

/* Each of the program's instructions starts with a mark. They are added up before each way out of a block. */
static IRSB *instrument(VgCallbackClosure *closure, IRSB *original, const VexGuestLayout *layout,
                        const VexGuestExtents *extents, const VexArchInfo *host, IRType guest_word,
                        IRType host_word)
{
    IRSB *block = deepCopyIRSBExceptStmts(original);
    ULong count = 0;
    for (Int i = 0; i < original->stmts_used; i++) {
        IRStmt *statement = original->stmts[i];
        if (statement->tag == Ist_IMark)
            count++;
        if (statement->tag == Ist_Exit && count) {
            add_to_total(block, count);
            count = 0;
        }
        addStmtToIRSB(block, statement);
    }
    if (count)
        add_to_total(block, count);
    return block;
}

static Bool answer(ThreadId thread, UWord *request, UWord *reply)
{
    if (request[0] != REQUEST_TOTAL)
        return False;
    *reply = executed;
    return True;
}

static void after_options(void) {}

static void at_exit(Int status) {}

static void before_options(void)
{
    VG_(details_name)("counter");
    VG_(details_description)("an instruction counter");
    VG_(details_copyright_author)("Part of Slapstation.");
    VG_(details_bug_reports_to)("Slapstation");
    VG_(basic_tool_funcs)(after_options, instrument, at_exit);
    VG_(needs_client_requests)(answer);
    /* Chasing jumps would put instructions that may be skipped into a block. */
    VG_(clo_vex_control).guest_chase = False;
    VG_(clo_vex_control).iropt_register_updates_default = VexRegUpdSpAtMemAccess;
    VG_(clo_px_file_backed) = VexRegUpdSpAtMemAccess;
}

VG_DETERMINE_INTERFACE_VERSION(before_options)
