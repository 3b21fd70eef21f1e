#pragma once

/* Runs the application and returns its exit status. @subject is a position's text, a lesson's file:
 * URI, or NULL. */
int nim_launch (const char *subject);
