// The shapes of what the server sends. IDs are strings of digits.

/**
 * @typedef {{id: string, name: string, manager?: boolean, roles?: string[]}} User
 * @typedef {{id: string, name: string}} Role
 * @typedef {{id: string, name: string, parent?: string, recipient?: string, latest: string}} Place
 *
 * @typedef {object} State
 * @property {User} bot
 * @property {number} bots How many are connected.
 * @property {number} commands How many are registered.
 * @property {User[]} users
 * @property {Role[]} roles
 * @property {boolean} hasBot Whether the bot is a member of the server.
 * @property {Place[]} places
 * @property {string[]} starters
 *
 * @typedef {{user: string, channel: string}} Seat Who is looking, and where.
 *
 * @typedef {object} Message
 * @property {string} id
 * @property {string} channel
 * @property {number} revision
 * @property {string} created
 * @property {string} content
 * @property {Embed[]} [embeds]
 * @property {{components: Control[]}[]} [rows]
 * @property {Attachment[]} [files]
 * @property {string} [viewer] Who alone sees it.
 * @property {boolean} [thinking]
 * @property {{user: string, line?: string}} [cause]
 * @property {string} [replyTo]
 * @property {string[]} [pinged]
 *
 * @typedef {{url: string, filename: string, size: number, description?: string, width?: number, height?: number}} Attachment
 *
 * @typedef {object} Embed
 * @property {string} [title]
 * @property {string} [description]
 * @property {{name?: string}} [author]
 * @property {{text?: string}} [footer]
 * @property {{name: string, value: string}[]} [fields]
 *
 * @typedef {{label?: string, emoji?: {name?: string}}} Labelled
 * @typedef {Labelled & {value: string, description?: string, default?: boolean}} SelectOption
 *
 * @typedef {object} Control A button or, if it has options, a select.
 * @property {string} [custom_id]
 * @property {string} [label]
 * @property {{name?: string}} [emoji]
 * @property {number} [style]
 * @property {string} [url]
 * @property {boolean} [disabled]
 * @property {string} [placeholder]
 * @property {SelectOption[]} [options]
 * @property {number} [max_values]
 *
 * @typedef {object} Input
 * @property {string} label
 * @property {string} [placeholder]
 * @property {string} [value]
 * @property {boolean} [paragraph]
 * @property {boolean} required
 * @property {number} minLength
 * @property {number} maxLength
 *
 * @typedef {{id: string, title: string, inputs: Input[]}} Form
 * @typedef {{outcome: string, message?: Message, form?: Form, rejected?: string}} Answer
 * @typedef {{label: string, detail?: string, line: string}} Suggestion
 * @typedef {{message?: Message, deleted?: boolean}} Change With no message, the state has changed.
 */

export {};
