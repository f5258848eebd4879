/* A library through which Python asks the tool for its total. */

#include "request.h"

unsigned long executed(void)
{
    return VALGRIND_DO_CLIENT_REQUEST_EXPR(0, REQUEST_TOTAL, 0, 0, 0, 0, 0);
}
