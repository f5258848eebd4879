/* The one question that a program can put to the tool. */

#include "valgrind.h"

#define REQUEST_TOTAL VG_USERREQ_TOOL_BASE('I', 'C')
